import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Playback } from '@shared/replay/playback';
import { addPack } from '@main/features/games/add-pack';
import { readPack } from '@main/features/games/read-pack';
import { codinGame } from '@main/runner/engine/codingame-dialect';
import { RefereeFailure } from '@main/runner/engine/referee-failure';
import { javaCompiler } from '@main/runner/languages/java';
import { sharedRunner } from '../../../support/runner';
import { scratchFile, scratchFolder } from '../../../support/scratch';
import { playBots, skipWithout } from '../../../support/services';
import { zipOf } from '../../../support/zip';

const runner = sharedRunner();

/** With CodinGame's global `readline`. */
const onTurn = (body: string) => `for (;;) if (readline() !== 'rest') ${body};`;

async function refereeJar(): Promise<Buffer> {
  const cwd = scratchFolder();
  const source = join(import.meta.dirname, '../../../fixtures/codingame/RefereeMain.java');
  const java = await runner.services.toolchains.require('java');
  const { program, args } = javaCompiler(java.program, [source]);
  execFileSync(program, args, { cwd });
  const path = 'com/codingame/gameengine/core/RefereeMain.class';
  return zipOf({
    [path]: readFileSync(join(cwd, 'classes', path)),
    'config/config.ini': 'min_players=2\nmax_players=4',
  });
}

test('a jar plays in each league, with bots that answer, crash and print rubbish', async (context) => {
  await skipWithout(context, 'java');
  const { services } = runner;
  const { game } = addPack(services, await readPack(scratchFile('sums.jar', await refereeJar())));
  const [good, rubbish, crashing] = [
    'console.log(5)',
    'console.log("a\u2028b")',
    'process.exit(1)',
  ].map((body, index) => scratchFile(`${index}.js`, onTurn(body)));
  const play = (league: number, ...bots: string[]) =>
    playBots(services, game.id, bots, { seed: '-9223372036854775808', settings: { league } });

  const { replay } = new Playback(await play(2, good, rubbish, crashing));
  expect(replay.result.turns).toBe(2);
  expect(replay.result.players).toMatchObject([
    { rank: 1, score: 20, status: 'ok' },
    { rank: 2, score: -1, status: 'invalid' },
    { rank: 2, score: -1, status: 'crash' },
  ]);
  const { frames } = replay.pack;
  expect(frames[0].ask).toEqual([{ seat: 0, input: 'turn 0\n', lines: 1, timeLimitMs: 20_000 }]);
  expect(frames.at(-2).ask).toEqual([]);
  expect(frames[1].view).toEqual({ text: '{0} has 10 of $9' });
  expect(frames.flatMap(({ events = [] }) => events)).toEqual([
    { text: '3 seed=-9223372036854775808' },
    { text: '{0} has 10 of $9' },
    { text: '{1}: Invalid input: <a b>', seat: 1, kind: 'invalid' },
    { text: '{0} has 20 of $9' },
    { text: '{0} is last to leave', seat: 0, weight: 'notable' },
  ]);

  expect((await play(1, good, good)).result.players).toMatchObject([
    { rank: 1, score: 10 },
    { rank: 1, score: 10 },
  ]);

  const failure = await play(3, good, good).catch((error) => error);
  expect(failure).toBeInstanceOf(RefereeFailure);
  expect(failure.message).toMatch(/^The referee of Sums failed at frame 4\..*No such league/s);
});

/** A conversation with a referee that has printed all of this. */
function hearing(printed: string, chosenLimitMs: number | null = null) {
  const lines = printed.split('\n');
  const sent: string[] = [];
  const channel = { send: (text: string) => sent.push(text), readLine: async () => lines.shift() };
  const setup = { seats: 2, seed: '1', map: null, settings: { league: 1 } };
  return { sent, conversation: codinGame.converse(channel, setup, chosenLimitMs) };
}

const question = '[[NEXT_PLAYER_INPUT] 0]\n[[NEXT_PLAYER_INFO] 3]\n0\n1\n100\n';

test.each([
  [null, 73.9, 73],
  [null, 400, 100],
  [5000, 73.9, 0],
])('with the organiser’s limit at %s, a reply of %d ms is told as %i', async (limit, ms, told) => {
  const { sent, conversation } = hearing(`[[MONITORING] 0]\n${question}${question}`, limit);
  await conversation.start();
  await conversation.advance([{ seat: 0, kind: 'lines', lines: ['GO'], ms }]);
  expect(sent[1]).toBe(`[[SET_PLAYER_OUTPUT] 2]\n${told}\nGO\n[[GET_GAME_INFO] 0]\n`);
});

test('the board has text from the start, and a summary names its turn', async () => {
  const turn = (summary: string) => `[[VIEW] 1]\nKEY_FRAME 0\n${summary}${question}`;
  const { conversation } = hearing(turn('') + turn('[[SUMMARY] 1]\n$1 digs\n') + turn(''));
  const reply = { seat: 0, kind: 'lines', lines: ['GO'], ms: 1 };
  expect((await conversation.start()).view.text).toContain('Scores come at the end');
  expect((await conversation.advance([reply])).view).toEqual({ text: 'Turn 1\n\n{1} digs' });
  expect((await conversation.advance([reply])).view).toBeUndefined();
});

test.each([
  ['Hello\n', 'printed "Hello" in place of a block'],
  ['[[SCORES] 1]\n0 4\n', 'no score for seat 1'],
  [question.replace('100', 'soon'), 'a time limit, not "0 1 soon"'],
])('%j is the referee’s fault', async (printed, message) => {
  await expect(hearing(printed).conversation.start()).rejects.toThrow(message);
});
