import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { battleaiRules } from '@shared/games/battleai';
import { Rulebook } from '@shared/games/rulebook';
import { Playback } from '@shared/replay/playback';
import { expect, test } from 'vitest';
import { unpackReplay } from '@main/files/replay-file';
import { prepareMatch } from '@main/play/play-match';
import { Heartbeat } from '@main/runner/engine/heartbeat';
import { runMatch } from '@main/runner/engine/run-match';
import { scratchFile } from '../../../support/scratch';
import { freshServices, orderBots } from '../../../support/services';

/** A fix such as a later release might make: every score is ten times as large. */
const secondVersion = {
  ...battleaiRules,
  game: { ...battleaiRules.game, rulesVersion: 2 },
  standings: (state) =>
    battleaiRules.standings(state).map((seat) => ({ ...seat, score: seat.score * 10 })),
};
const laterRelease = new Rulebook([{ rules: secondVersion, earlierRules: [battleaiRules] }]);
const scoresOf = (seats) => seats.map(({ score }) => score);

test('a released replay plays by its own rules after the rules have changed', () => {
  const path = join(
    import.meta.dirname,
    '../../../fixtures/released/0.1.0/replays/battleai.ringside-replay',
  );
  const replay = unpackReplay(readFileSync(path));
  const playback = new Playback(replay, laterRelease);
  expect(playback.game.rulesVersion).toBe(1);
  expect(scoresOf(playback.standingsOf(playback.stateAt(playback.lastFrame)))).toEqual(
    scoresOf(replay.result.players),
  );
  expect(() => new Playback({ ...replay, rulesVersion: 2 }, laterRelease)).toThrow(
    'do not lead to its result',
  );
});

test('a new match is played by the new rules, which an earlier release refuses', async () => {
  const services = await freshServices();
  const bot = scratchFile('pass.js', "process.stdin.on('data', () => console.log('nonsense'));");
  const job = await prepareMatch(services, await orderBots(services, 'battleai', [bot, bot]));
  const playBy = ({ game }) =>
    runMatch({ ...job, game }, new Heartbeat(), new AbortController().signal, laterRelease);
  const [before, after] = [await playBy(battleaiRules), await playBy(secondVersion)];

  expect([before.rulesVersion, after.rulesVersion]).toEqual([1, 2]);
  expect(scoresOf(before.result.players)).not.toContain(0);
  expect(scoresOf(after.result.players)).toEqual(
    scoresOf(before.result.players).map((score) => score * 10),
  );
  expect(new Playback(after, laterRelease).game.rulesVersion).toBe(2);
  expect(() => new Playback(after)).toThrow('played by newer rules');
});

test('each question may have its own length of reply and time limit', async () => {
  const services = await freshServices();
  const bot = scratchFile(
    'echo.js',
    `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      if (line !== 'quiet') console.log(line.split(' ').join('\\n'));
    });`,
  );
  const job = await prepareMatch(services, await orderBots(services, 'battleai', [bot, bot]));
  const prompts = [
    { stdin: 'quiet\n', lines: 0 },
    { stdin: 'a b\n', lines: 2 },
    { stdin: 'c d END e\n', until: 'END' },
    { stdin: 'quiet\n' },
    { stdin: 'quiet\n', timeLimitMs: 30 },
  ];
  const replies = await services.engine.interview(
    { ...job, bots: job.bots.slice(0, 1) },
    { seat: 0, questions: prompts.map((prompt, turn) => ({ turn, prompt })) },
    new Heartbeat(),
    new AbortController().signal,
  );
  expect(replies).toMatchObject([
    { lines: [] },
    { lines: ['a', 'b'] },
    { lines: ['c', 'd'] },
    { lines: ['e'] },
    { kind: 'timeout', reason: expect.stringContaining('30 ms') },
  ]);
});
