import { expect, test } from 'vitest';
import { exchangesUpTo } from '@shared/debugging/inputs';
import { Playback } from '@shared/replay/playback';
import { parseReplayJson, type Replay } from '@shared/replay/replay';
import { chaseFrames, dot, packReplayOf } from '../../support/pack-replay';

const open = (replay: Replay) => new Playback(parseReplayJson(JSON.stringify(replay)));
const ask = [{ seat: 0 }];
const ranks = [1, 2];

test('a replay keeps only the pictures that it shows, and what a frame leaves out stays', () => {
  const things = [{ id: 1, x: 0, y: 0, image: 'art/dot.svg' }];
  const playback = open(
    packReplayOf([
      { ask, scores: [1, 3], view: { rows: ['#.'], things } },
      { ranks, view: { things: [] } },
    ]),
  );
  expect(playback.game.pack.pictures).toEqual({ 'art/dot.svg': dot });
  expect(playback.standingsOf(playback.stateAt(0)).map(({ rank }) => rank)).toEqual([2, 1]);
  expect(playback.stateAt(1)).toMatchObject({ scores: [1, 3], view: { rows: ['#.'], things: [] } });
});

test.each([
  ['one frame a turn', [0, 1, 2, 3], [1, 2, 3]],
  ['seats that take turns', [0, 0, 1, 1, 2], [1, 1, 2, 2]],
  ['several turns in a frame', [0, 5, 10], [5, 10]],
  ['an end in the middle of a turn', [0, 1, 1], [1, 2]],
  ['no count', [undefined, undefined, undefined], [1, 2]],
])('each step has its turn, with %s', (_, counts, turns) => {
  const frames = counts.map((turn, index) => ({
    turn,
    ...(index < turns.length ? { ask } : { ranks }),
  }));
  const playback = open(packReplayOf(frames));
  expect([playback.turns, playback.lastTurn]).toEqual([turns, turns.at(-1)]);
});

test('a seat that is asked twice in a frame has both of its inputs', () => {
  const twice = [{ seat: 0, input: 'rules\n', lines: 0 }, { seat: 1 }, { seat: 0, input: 'go\n' }];
  const playback = open(packReplayOf([{ ask: [] }, { ask: twice }, { ranks }]));
  expect(exchangesUpTo(playback, 0, 1).map(({ prompt }) => prompt.stdin)).toEqual([
    'rules\n',
    'go\n',
  ]);
});

test('the first frame’s events are told, and so is a first timeout that the referee passes over', () => {
  const replay = packReplayOf([{ ask, events: [{ text: 'Ready' }] }, { ask }, { ranks }]);
  replay.steps = replay.steps.map(() => [{ seat: 0, kind: 'timeout', ms: 0 }]);
  expect(open(replay).events).toEqual([
    { frame: 0, kind: 'event', seat: null, text: 'Ready', weight: 'routine' },
    { frame: 1, kind: 'timeout', seat: 0, text: '{0} runs out of time', weight: 'warning' },
  ]);
});

const withPicture = (address: string) => (replay) =>
  (replay.pack.game.pack.pictures = { a: address });

test.each([
  ['"pack" is missing', (replay) => delete replay.pack],
  ['"pack.game.id"', (replay) => (replay.game = 'scriptbot')],
  ['"pack.game.pack" is missing', (replay) => delete replay.pack.game.pack],
  ['"pack.game.pack.pictures.a"', withPicture('https://example.invalid/a.png')],
  ['"pack.game.pack.pictures.a"', withPicture('data:text/html;base64,AAAA')],
  ['"pack.game.pack.pictures.a"', withPicture(`${dot}") url("a`)],
  ['"pack.frames"', (replay) => replay.pack.frames.pop()],
  ['at frame 2: "scores" must have one item', (replay) => replay.pack.frames[1].scores.pop()],
  ['step 2 is out of turn', (replay) => replay.steps[1].reverse()],
  [
    'step 2 is out of turn',
    (replay) => ((replay.pack.frames[1] = { ranks }), (replay.steps[1] = [])),
  ],
  ['do not lead to its result', (replay) => (replay.pack.frames[2].ranks = [2, 1])],
  ['do not lead to its result', (replay) => (replay.pack.frames[2] = replay.pack.frames[1])],
])('a damaged replay is refused: %s', (message, damage) => {
  const replay = structuredClone(packReplayOf(chaseFrames(3)));
  damage(replay);
  expect(() => open(replay)).toThrow(message);
});
