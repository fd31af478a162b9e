import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findGame, games } from '@shared/games/registry';
import { parseSettings } from '@shared/games/settings';
import { InputError } from '@shared/input-error';
import type { RecordedReply, Replay } from '@shared/replay/replay';
import { packReplay, readReplayFile } from '../../../main/files/replay-file';
import { builtInMaps } from '../../../main/maps/built-in-maps';
import { sharedRunner } from '../../support/runner';
import { scratchFolder } from '../../support/scratch';

const runner = sharedRunner();

/** A short match in which every bot crashes. */
function replayOf(id: string): Replay {
  const game = findGame(id);
  const [map = null] = builtInMaps(runner.services.library, id);
  const terms = { seed: '1', settings: parseSettings(game.settings, {}) };
  let state = game.start({ ...terms, seats: game.seats.min, map: map?.text ?? null });
  const steps: RecordedReply[][] = [];
  while (game.waitingOn(state).length > 0) {
    steps.push(game.waitingOn(state).map((seat) => ({ kind: 'crash', seat, ms: 0 })));
    state = game.advance(state, steps.at(-1)!).state;
  }
  const players = game
    .standings(state)
    .map((standing) => ({ ...standing, name: 'a', status: 'crash' as const }));
  return {
    ...terms,
    format: 'ringside-replay',
    formatVersion: 1,
    game: id,
    rulesVersion: game.rulesVersion,
    map: map && { name: map.name, text: map.text },
    timeLimitMs: null,
    bots: players.map(({ name }) => ({ name, author: '', language: 'c', hash: '' })),
    steps,
    result: { game: id, seed: '1', turns: game.turns(state), players },
  };
}

function opener() {
  const path = join(scratchFolder(), 'match.ringside-replay');
  return async (bytes: Uint8Array) => {
    writeFileSync(path, bytes);
    try {
      await readReplayFile(path);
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
  expect(await changed({ formatVersion: 2 })).toMatch(/newer Ringside/);
  expect(await changed({ rulesVersion: 99 })).toMatch(/newer rules/);
  expect(await changed({ game: 'chess' })).toMatch(/chess/);
  expect(await changed({ steps: [] })).toMatch(/damaged/);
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
    const packed = packReplay(replay);
    const flip = fc
      .tuple(fc.nat(packed.length - 1), fc.nat(255))
      .map(([at, byte]) => packed.with(at, byte));
    await fc.assert(
      fc.asyncProperty(fc.oneof({ arbitrary: edit, weight: 9 }, flip), async (bytes) => {
        expect(await open(bytes)).toMatch(/^opens$|ringside-replay: \S/);
      }),
      { seed: 7, numRuns: 150 },
    );
  },
);
