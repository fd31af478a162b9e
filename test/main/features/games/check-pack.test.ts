import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Playback } from '@shared/replay/playback';
import { checkPack, checkSource } from '@main/features/games/check/check-pack';
import { readPack } from '@main/features/games/read-pack';
import { packFiles, tallyHouse, tallyMap, tallyTiles, writePack } from '../../../support/packs';
import { sharedRunner } from '../../../support/runner';

const runner = sharedRunner();
const seats = { min: 2, max: 2 };

/** Checks Tally, with one piece of its referee replaced. */
function checkWith(piece: string, replacement: string, fields = {}, files = {}) {
  const referee = String(packFiles()['referee.js']);
  expect(referee).toContain(piece);
  const changed = { 'referee.js': referee.replace(piece, replacement) };
  return checkPack(runner.services, writePack({ seats, ...fields }, { ...changed, ...files }));
}

it('passes a sound pack with warnings and a sample match, and stores nothing', async () => {
  const { library } = runner.services;
  const packs = library.games.packs();
  const { faults, warnings, sample } = await checkWith(
    'view, ...next',
    "view: { rows: ['.?'], things: [{ id: 1, x: 0, y: 0, image: 'art/gone.svg' }] }, ...next",
    { seats: { min: 2, max: 3 }, tiles: tallyTiles },
    {
      ...tallyHouse,
      'maps/row.txt': tallyMap,
      'rules.md': '![A coin](art/coin.png)',
      'starters/starter.js': 'readline(); throw new Error("unfinished");',
    },
  );
  expect(faults).toEqual([]);
  expect(warnings.map(({ message }) => message)).toEqual([
    'rules.md shows "art/coin.png", which is not a picture in art/.',
    'No map has starts for 3 bots, although "seats" in game.json allows that many.',
    'A thing has the image "art/gone.svg", which is not a picture in art/.',
    '"view.rows" has "?", which is not among the tiles in game.json.',
    expect.stringMatching(/^JavaScript starter failed in a match\. The bot exited/),
  ]);
  expect(warnings.at(-1)?.output).toContain('unfinished');
  expect(new Playback(sample!).replay.result.players).toMatchObject([
    { name: 'high', score: 6, rank: 1 },
    { name: 'low', score: 3, rank: 2 },
  ]);
  expect(library.games.packs()).toEqual(packs);
});

it('lists the faults of a pack that cannot be read', async () => {
  const { game, faults } = await checkPack(runner.services, writePack({ name: 7, seats: 9 }));
  expect(game).toBeNull();
  expect(faults.map(({ message }) => message).join('\n')).toMatch(/name.*\n.*seats/);
});

it('runs nothing without a sandbox until that is approved', async () => {
  const { approvals, builder, jobs } = runner.services;
  const unsandboxed = vi.spyOn(approvals, 'isNeededFor').mockResolvedValue(true);
  const build = vi.spyOn(builder, 'buildFiles');
  onTestFinished(() => [unsandboxed, build].forEach((spy) => spy.mockRestore()));
  const path = writePack({ seats }, { 'referee.js': 'process.exit(4);' });

  expect(await checkPack(runner.services, path)).toMatchObject({ needsApproval: true });
  expect(build).not.toHaveBeenCalled();
  const { faults } = await jobs.run({ kind: 'game-check', id: path }, async (job) =>
    checkSource(runner.services, await readPack(path), job, true),
  );
  expect(faults[0]?.message).toContain('status 4');
});

describe('fails a referee', () => {
  it('that counts on every reply having lines, and shows the traffic', async () => {
    const { faults } = await checkWith('lines?.[0]', 'lines[0]');
    expect(faults).toMatchObject([
      {
        message: expect.stringMatching(/failed at frame 2\..*\n.*2 seats.*a bot that crashes/),
        output: expect.stringContaining('TypeError'),
        traffic: { exchanges: [{ number: 1, replies: [{ kind: 'crash' }, { kind: 'crash' }] }] },
      },
    ]);
  });

  it('that breaks only when one bot fails and another plays on', async () => {
    const { faults } = await checkWith(
      'turn++;',
      "turn++; if (turn > 1 && message.replies[0].lines?.[0] === '2' && !message.replies[1].lines) process.exit(3);",
      {},
      tallyHouse,
    );
    expect(faults[0]?.message).toMatch(/status 3.*\n.*seat 1 that (crashes|hangs) after its reply/);
  });

  it('that gives other frames the second time, and names the frame and the field', async () => {
    const { faults } = await checkWith('y: seat % 3', 'y: turn === 2 && seat ? Math.random() : 0');
    expect(faults[0]?.message).toMatch(/At frame 3, "view.things\[1\].y" was 0\.\d+ and then 0\./);
  });

  it('that never ends', async () => {
    const { engine } = runner.services;
    const play = engine.play.bind(engine);
    const hurried = vi
      .spyOn(engine, 'play')
      .mockImplementation((job, ...rest) => play({ ...job, maxMs: 200 }, ...rest));
    const { faults } = await checkWith('turn < turns', 'true', {}, tallyHouse);
    hurried.mockRestore();
    expect(faults[0]?.message).toMatch(/did not end the match.*\n.*repeat their last replies/);
    expect(faults[0]?.traffic?.exchanges.length).toBeLessThanOrEqual(50);
  });
});
