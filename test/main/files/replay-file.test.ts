import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '@shared/input-error';
import type { Replay } from '@shared/replay/replay';
import { range } from '@shared/collections';
import { Random } from '@shared/random';
import { Playback } from '@shared/replay/playback';
import { packReplay, readReplayFile } from '@main/files/replay-file';
import { findBoard } from '@renderer/viewer/boards/registry';
import { chaptersOf } from '@renderer/viewer/player/chapters';
import { samplesOf } from '@renderer/viewer/player/chart-samples';
import { contendersOf } from '@renderer/viewer/player/contenders';
import { findRules, games } from '../../support/games';
import { plausibleLines } from '../../support/plausible-lines';
import { fullSetup, recordMatch } from '../../support/recorded-match';
import { scratchFolder } from '../../support/scratch';

/** A short match of careless bots. */
function replayOf(id: string): Replay {
  const rules = findRules(id);
  const { game } = rules;
  const random = new Random(1n);
  const count = game.protocol.kind === 'kept-alive' ? game.protocol.linesPerReply : 1;
  return recordMatch(rules, fullSetup(game, game.trial.settings), (state, seat, step) => {
    if (step >= 10) return { kind: 'timeout' };
    const lines = range(count).map(() => plausibleLines[id]!(random, rules.prompt(state, seat)));
    return { kind: 'lines', lines, stderr: '@draw plan cell 1 1\n', memory: 'kept' };
  }).replay;
}

/** Works out what the viewer does before it paints, which trusts a replay that has opened. */
function watch(replay: Replay): void {
  const playback = new Playback(replay);
  const board = findBoard(playback.game);
  samplesOf(playback, board);
  chaptersOf(board, playback);
  for (const { seat } of contendersOf(replay)) board.gauges(playback.stateAt(0), seat);
  board.study.units(playback.stateAt(playback.lastFrame));
}

function opener() {
  const path = join(scratchFolder(), 'match.ringside-replay');
  return async (bytes: Uint8Array) => {
    writeFileSync(path, bytes);
    try {
      watch(await readReplayFile(path));
      return 'opens';
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  };
}

test('a file that cannot be opened says why', async () => {
  const open = opener();
  const replay = replayOf('battleai');
  const changed = (change: object) => open(packReplay({ ...replay, ...change }));
  expect(await changed({})).toBe('opens');
  expect(await open(packReplay(replay).subarray(0, 100))).toMatch(
    /match.ringside-replay: .*cut short/,
  );
  expect(await open(new Uint8Array())).toMatch(/not a Ringside replay/);
  expect(await changed({ formatVersion: 3 })).toMatch(/newer Ringside/);
  expect(await changed({ rulesVersion: 99 })).toMatch(/newer rules/);
  expect(await changed({ game: 'chess' })).toMatch(/chess/);
  expect(await changed({ steps: [] })).toMatch(/damaged/);
  expect(await changed({ bots: replay.bots.slice(1) })).toMatch(/damaged: .* not played by 1 bot/);
  expect(await changed({ bots: [...replay.bots, replay.bots[0]] })).toMatch(/not played by 3 bots/);
  await expect(readReplayFile(scratchFolder())).rejects.toThrow(/not a file/);
});

type Tree = Record<string, unknown>;

function placesIn(value: unknown, path: string[] = []): string[][] {
  if (typeof value !== 'object' || value === null) return [path];
  const children = Object.entries(value).slice(0, Array.isArray(value) ? 2 : undefined);
  return [path, ...children.flatMap(([key, child]) => placesIn(child, [...path, key]))];
}

test.for(games.map(({ id }) => id))(
  'a damaged %s replay opens or gives a clear error',
  async (id) => {
    const open = opener();
    const replay = replayOf(id);
    const values = [
      undefined,
      null,
      -1,
      0,
      3,
      1e9,
      '',
      '-1',
      '9'.repeat(19),
      '#1#\n#',
      '12',
      'AB',
      [],
      [[]],
      {},
    ];
    const bots = [1, 3, 4].map((count) => Array(count).fill(replay.bots[0]));
    const edit = fc
      .tuple(
        fc.constantFrom(...placesIn(replay).slice(1)),
        fc.constantFrom<unknown>(...values, ...bots),
      )
      .map(([path, value]) => {
        const copy = structuredClone(replay);
        path.slice(0, -1).reduce((tree: Tree, key) => tree[key] as Tree, copy)[path.at(-1)!] =
          value;
        return packReplay(copy);
      });
    const outcomes = new Set<string>();
    const packed = packReplay(replay);
    const flip = fc
      .tuple(fc.nat(packed.length - 1), fc.nat(255))
      .map(([at, byte]) => packed.with(at, byte));
    await fc.assert(
      fc.asyncProperty(fc.oneof({ arbitrary: edit, weight: 9 }, flip), async (bytes) => {
        const outcome = await open(bytes);
        expect(outcome).toMatch(/^opens$|ringside-replay: \S/);
        outcomes.add(outcome);
      }),
      { seed: 7, numRuns: 150 },
    );
    // Some got past the schema, and were judged by the rules.
    expect(outcomes).toContain('opens');
    expect([...outcomes].join()).toMatch(/out of turn|do not lead to its result/);
  },
);
