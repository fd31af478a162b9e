import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { exchangesUpTo, inputText, linesOf } from '@shared/debugging/inputs';
import type { Language } from '@shared/languages';
import { askVersion } from '@main/features/debugging/ask-version';
import { openPosition } from '@main/features/debugging/position';
import { rematchRequest } from '@main/features/debugging/rematch';
import { reproduce } from '@main/features/debugging/reproduce';
import { shell } from '@main/features/debugging/run-script';
import { playQuickMatch } from '@main/features/matches/quick-match';
import { projectRoot } from '../../../support/cli';
import { addTestPack } from '../../../support/packs';
import { sharedRunner } from '../../../support/runner';
import { scratchFile, scratchFolder } from '../../../support/scratch';
import { scriptedMatch } from '../../../support/scripted-match';
import { addBots, orderBots, skipWithout } from '../../../support/services';
import { skipOnWindows } from '../../../support/systems';

const runner = sharedRunner();

async function play(game: string, paths: string[], request = {}) {
  const order = await orderBots(runner.services, game, paths, { timeLimitMs: 5000, ...request });
  return playQuickMatch(runner.services, order);
}

async function runOutside(matchId: number, step: number) {
  const position = openPosition(runner.services.library, { matchId, seat: 0, step });
  const folder = join(scratchFolder(), "it's here");
  const { command } = await reproduce(runner.services, position, folder);
  const run = async () => (await execa(command, { shell: true })).stdout;
  return { position, folder, run, expected: readFileSync(join(folder, 'expected.txt'), 'utf8') };
}

async function ask(matchId: number, step: number, game: string, path: string) {
  const [{ current }] = await addBots(runner.services, game, [path]);
  const question = { matchId, seat: 0, step, versionId: current.id };
  return askVersion(runner.services, question);
}

/** It counts its calls in its memory file, so each answer depends on all those before. */
const counter = (word: string) => `const fs = require('fs');
const calls = Number(fs.readFileSync('data', 'utf8')) + 1;
fs.writeFileSync('data', String(calls));
console.log('${word}', calls, process.argv[2], fs.readFileSync('stats', 'utf8').length);`;

test('a bot that runs once per action is given its position and its memory again', async () => {
  const bot = scratchFile('counter.js', counter('old'));
  const matchId = await play('scriptbot', [bot, bot], { settings: { rounds: 4, order: '12' } });
  const { library } = runner.services;
  const { steps } = openPosition(library, { matchId, seat: 0, step: 0 }).replay;
  const step = steps.findLastIndex(([{ seat }]) => seat === 0);
  const [recorded] = linesOf(steps[step][0]);
  expect(recorded).toMatch(/^old [2-9]/);

  const { run } = await runOutside(matchId, step);
  expect([await run(), await run()]).toEqual([recorded, recorded]);

  const opinion = await ask(matchId, step, 'scriptbot', scratchFile('counter.js', counter('new')));
  expect(linesOf(opinion.reply)).toEqual([recorded.replace('old', 'new')]);

  const { seats, result } = library.matches.get(matchId);
  const latest = library.entries.get(seats[0].entryId).current.id;
  expect(latest).not.toBe(seats[0].versionId);
  expect(rematchRequest(library, matchId)).toEqual({
    game: 'scriptbot',
    seed: '1',
    settings: expect.objectContaining({ rounds: 4, order: '12' }),
    timeLimitMs: 5000,
    mapVersionId: library.matches.mapVersionOf(matchId),
    versionIds: [latest, seats[1].versionId],
  });
  const calls = steps.filter(([{ seat }]) => seat === 0).length;
  expect(result.players[0].warnings).toEqual({ invalid: calls });
});

test('a pack’s bot is given every input again, however its replies end', async () => {
  const reading = `require('node:readline').createInterface({ input: process.stdin })`;
  const frames = [
    {
      ask: [
        { seat: 0, input: 'a\n', lines: 0 },
        { seat: 0, input: 'END\n', until: 'END' },
      ],
    },
    { ask: [{ seat: 0, input: 'b\nc\n', lines: 2 }] },
    { ranks: [1] },
  ];
  const referee = `const frames = ${JSON.stringify(frames)};
${reading}.on('line', () => console.log(JSON.stringify(frames.shift())));`;
  const { id } = await addTestPack(runner.services, {}, { 'referee.js': referee });
  const echo = (reply: string) =>
    scratchFile('echo.js', `${reading}.on('line', (line) => console.log(${reply}));`);
  const matchId = await play(id, [echo('line')]);

  const { run, expected } = await runOutside(matchId, 1);
  expect([`${await run()}\n`, expected]).toEqual(Array(2).fill('a\nEND\nb\nc\n'));
  const opinion = await ask(matchId, 1, id, echo('line.toUpperCase()'));
  expect(linesOf(opinion.reply)).toEqual(['B', 'C']);
});

test.for<[string, Language, number]>([
  ['spider-attack', 'typescript', 2],
  ['battleai', 'c', 2],
  ['synchro-donjon', 'python3', 1],
  ['synchro-donjon', 'java', 1],
  ['synchro-donjon', 'csharp', 1],
  ['synchro-donjon', 'go', 1],
  ['synchro-donjon', 'ruby', 1],
])(
  '%s in %s gives its recorded answers outside Ringside',
  async ([game, language, seats], context) => {
    skipOnWindows(context, 'run.cmd does not cut off a bot at the end of its input');
    await skipWithout(context, language);
    const starter = join(projectRoot, 'resources/games', game, 'starters', language);
    const settings = seats === 1 ? { boards: 1 } : {};
    const matchId = await play(game, Array(seats).fill(starter), { settings });
    const { position, run, expected } = await runOutside(matchId, 4);
    expect(position.exchanges.map(({ turn }) => turn)).toEqual([1, 2, 3, 4, 5]);
    expect(expected.trim().split('\n').length).toBeGreaterThanOrEqual(5);
    expect(`${await run()}\n`).toBe(expected);
  },
);

/** Answers each four lines with what this expression makes of `turn`. */
const walker = (answer: string) => `let lines = 0;
require('readline').createInterface({ input: process.stdin }).on('line', () => {
  const turn = ++lines / 4;
  if (lines % 4 === 0) console.log(String(${answer}));
});`;

test('another version of a kept-alive bot is fed the whole history', async () => {
  const game = 'synchro-donjon';
  const matchId = await play(game, [scratchFile('walker.js', walker('turn < 9 ? 14 : 15'))]);
  const changed = await ask(
    matchId,
    5,
    game,
    scratchFile('walker.js', walker('turn % 2 ? 14 : turn')),
  );
  expect(changed).toMatchObject({
    reply: { lines: ['6'] },
    hasArrived: true,
    differingTurns: [2, 4],
  });
  const broken = await ask(
    matchId,
    5,
    game,
    scratchFile('walker.js', walker('turn < 3 ? 14 : oops')),
  );
  expect(broken).toMatchObject({ reply: { kind: 'crash' }, turn: 3, hasArrived: false });
  expect(broken.reply.stderr).toContain('oops');
  await expect(ask(matchId, 5, 'battleai', scratchFile('a.js', walker('1')))).rejects.toThrow(
    /is for BattleAI/,
  );
  await expect(ask(matchId, 99, game, scratchFile('a.js', walker('1')))).rejects.toThrow(
    /not asked/,
  );

  const { position, folder } = await runOutside(matchId, 0);
  await expect(reproduce(runner.services, position, folder)).rejects.toThrow(/not empty/);
  expect(readdirSync(folder)).toContain(shell.fileName);
});

test('copied input names each argument and file', () => {
  const playback = scriptedMatch('1.2', []);
  expect(inputText(playback.game, exchangesUpTo(playback, 1, 1))).toMatch(
    /^=== Round 1\n--- arguments\n\d+\n--- map\n#####\n#1\.@#\n#####\n--- stats\n1,\d+HP\n@,\d+HP\n--- data\n$/,
  );
});
