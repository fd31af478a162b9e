import { expect, test } from 'vitest';
import { Playback } from '@shared/replay/playback';
import { sha256 } from '@main/files/hash';
import { prepareReferee } from '@main/play/prepare-referee';
import { ProcessReferee } from '@main/runner/engine/process-referee';
import { RefereeFailure } from '@main/runner/engine/referee-failure';
import { addTestPack } from '../../../support/packs';
import { sharedRunner } from '../../../support/runner';
import { scratchFile } from '../../../support/scratch';
import { playBots, skipWithout } from '../../../support/services';

const runner = sharedRunner();

const onLine = (body: string) =>
  `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => { ${body} });`;
const echo = onLine('console.log(line)');

/** Gives these frames whatever it hears, which it copies to stderr. */
const scripted = (...frames: object[]) =>
  `const frames = ${JSON.stringify(frames)}; ${onLine('console.error(line); console.log(JSON.stringify(frames.shift()))')}`;

async function play(referee: string, bots: string[], request = {}, fields = {}, files = {}) {
  const game = await addTestPack(
    runner.services,
    { timeLimitMs: 20_000, ...fields },
    { 'referee.js': referee, ...files },
  );
  const paths = bots.map((bot) => scratchFile(`${sha256(bot).slice(0, 8)}.js`, bot));
  const replay = await playBots(runner.services, game.id, paths, request);
  const heard = replay.pack.stderr
    .split('\n')
    .flatMap((line) => (line[0] === '{' ? JSON.parse(line) : []));
  return { replay: new Playback(replay).replay, heard, players: replay.result.players };
}

test('each way to ask gets its reply, and the referee hears nothing else', async () => {
  const { heard, replay, players } = await play(
    scripted(
      {
        ask: [
          { seat: 0, input: 'é 🎲\n', lines: 0 },
          { seat: 1, input: 'x'.repeat(500_000), lines: 0 },
        ],
      },
      { ask: [] },
      {
        ask: [
          { seat: 0, input: 'b\n', lines: 2 },
          { seat: 0, input: 'c\nd\nEND\n', until: 'END' },
        ],
      },
      {
        turn: 1,
        ranks: [3, 3, 7],
        events: [{ text: '{1} cheats', seat: 1, kind: 'invalid', weight: 'notable' }],
      },
    ),
    [echo, `console.log('deaf'); setInterval(() => {}, 1000)`, echo],
    { seed: '2147483647' },
  );
  const said = (seat: number, ...lines: string[]) => ({ seat, kind: 'lines', lines });
  expect(heard).toEqual([
    { seats: 3, seed: 2147483647, map: null, settings: { turns: 3 } },
    { replies: [said(0), said(1)] },
    { replies: [] },
    { replies: [said(0, 'é 🎲', 'b'), said(0, 'c', 'd')] },
  ]);
  expect(replay).toMatchObject({ formatVersion: 2, result: { turns: 1 } });
  expect(players.map(({ rank, status }) => `${rank} ${status}`)).toEqual([
    '1 ok',
    '1 invalid',
    '3 ok',
  ]);
});

test('a seat that timed out, crashed or printed without end gives the same again', async () => {
  const ask = [0, 1, 2].map((seat) => ({ seat, input: '\n', timeLimitMs: seat ? undefined : 50 }));
  const { heard, players } = await play(scripted({ ask }, { ask }, { ranks: [1, 1, 1] }), [
    onLine(''),
    onLine('process.exit(3)'),
    onLine(`process.stdout.write('x'.repeat(200_000))`),
  ]);
  const kinds = ['timeout', 'crash', 'timeout'];
  const replies = kinds.map((kind, seat) => ({ seat, kind }));
  expect(heard.slice(1)).toEqual([{ replies }, { replies }]);
  expect(players.map(({ status }) => status)).toEqual(kinds);
  expect(players[0].problem.reason).toContain('within 50 ms');
});

test('the organiser’s time limit replaces the referee’s', async () => {
  const referee = scripted({ ask: [{ seat: 0, input: '\n', timeLimitMs: 1 }] }, { ranks: [1] });
  const slow = onLine(`setTimeout(() => console.log('here'), 100)`);
  expect((await play(referee, [slow], { timeLimitMs: 20_000 })).players[0].status).toBe('ok');
});

test('a referee reads its data files, floods stderr, and may end at once with no line ending', async (context) => {
  await skipWithout(context, 'python3');
  const referee = `import json, sys
sys.stderr.write('first' + 'x' * 6_000_000 + 'last')
sys.stdout.write('\\n' + json.dumps({'ranks': [1], 'view': {'text': open('words.txt').read()}}, ensure_ascii=False))`;
  const files = { 'referee.py': referee, 'words.txt': 'żółw' };
  const { replay } = await play('', [echo], {}, { referee: 'referee.py' }, files);
  expect(replay.pack.frames).toEqual([{ ranks: [1], view: { text: 'żółw' } }]);
  expect(replay.pack.stderr.replace(/x+/g, 'x')).toBe('firstx\n…\nxlast');
});

const first = `console.log('{"ask":[{"seat":0,"input":"a\\\\n"}]}');`;
const second = (body: string) => `${first} ${onLine(`if (line.includes('replies')) { ${body} }`)}`;

test.each([
  [
    'exits',
    second(`throw new Error('no such rule')`),
    /frame 2\. The referee exited with status 1.*stderr:.*no such rule/s,
  ],
  [
    'prints a log',
    second(`console.log('moving')`),
    /frame 2\. The referee printed "moving", which is not JSON/,
  ],
  ['names no seat', second(`console.log('{"ask":[{"seat":1}]}')`), /frame 2\. "ask\[0\]\.seat"/],
  [
    'prints too much',
    second(`console.log(' '.repeat(2 ** 20) + '{}')`),
    /frame 2\. .*limit of 1 MB/,
  ],
])('a referee that %s fails the match, which keeps its traffic', async (_, referee, message) => {
  const failure = await play(referee, [echo]).catch((error) => error);
  expect(failure).toBeInstanceOf(RefereeFailure);
  expect(failure.message).toMatch(/^The referee of Tally failed/);
  expect(failure.message).toMatch(message);
  expect(failure.evidence).toMatchObject({
    frames: [{ ask: [{ seat: 0 }] }],
    steps: [[{ lines: ['a'] }]],
  });
});

test.each([
  [
    'never ends',
    `process.stdout.write('{"ask":[]}\\n'.repeat(100_001)); ${onLine('')}`,
    /frame 100000\. .*100,000 frames/,
  ],
  [
    'outgrows a replay',
    onLine(`console.log(JSON.stringify({ ask: [], view: { text: 'x'.repeat(1e6) } }))`),
    /frame 105\. .*100 MB/,
  ],
  ['does not build', 'let let', /^The referee of Tally could not be built\..*referee\.js/s],
])('a referee that %s fails the match', async (_, referee, message) => {
  await expect(play(referee, [echo])).rejects.toThrow(message);
});

test('a silent referee fails', async () => {
  const game = await addTestPack(runner.services, {}, { 'referee.js': onLine('') });
  const referee = new ProcessReferee(
    game,
    game.pack,
    await prepareReferee(runner.services, game),
    200,
  );
  await expect(referee.start({ seats: 1, map: null, seed: '1', settings: {} })).rejects.toThrow(
    'failed at frame 1. The referee was silent for 0.2 s.',
  );
});
