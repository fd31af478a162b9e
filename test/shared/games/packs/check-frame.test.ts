import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkFrame } from '@shared/games/packs/check-frame';
import { InputError } from '@shared/input-error';
import { Playback } from '@shared/replay/playback';
import { parseReplayJson } from '@shared/replay/replay';
import { packReplayOf } from '../../../support/pack-replay';

const ask = [{ seat: 0 }];
const thing = { id: 'a', x: 0, y: 0 };

test.each([
  [[1], 'A frame must be a JSON object, not a list of 1 item.'],
  [null, 'A frame must be a JSON object, not null.'],
  [{ turn: 1 }, 'The frame needs "ask" to go on, or "ranks" to end the match.'],
  [{ ask, ranks: [1, 2] }, 'The frame has both "ask" and "ranks".'],
  [{ ask: [{}] }, '"ask[0].seat" must be a number, but is missing.'],
  [{ ask: [{ seat: 2 }] }, '"ask[0].seat" must be a seat from 0 to 1, not 2.'],
  [{ ask: [{ seat: 0, input: 5 }] }, '"ask[0].input" must be text, not 5.'],
  [{ ask: [{ seat: 0, lines: -1 }] }, '"ask[0].lines" must be at least 0, not -1.'],
  [{ ranks: [0, 1] }, '"ranks[0]" must be at least 1, not 0.'],
  [
    { ranks: [1] },
    '"ranks" must have one item for each seat. It has 1, and the match has 2 seats.',
  ],
  [{ ask, scores: [1, '2'] }, '"scores[1]" must be a number, not "2".'],
  [{ ask, stats: [{}, { gold: null }] }, '"stats[1].gold" must be a number, not null.'],
  [
    { ask, events: [{ text: '', seat: -1 }] },
    '"events[0].seat" must be a seat from 0 to 1, not -1.',
  ],
  [
    { ask, view: { size: [1] } },
    '"view.size" must be a list of two numbers, not a list of 1 item.',
  ],
  [
    { ask, view: { things: [thing, { ...thing, shape: 'star' }] } },
    '"view.things[1].shape" must be "disc", "square" or "arrow", not "star".',
  ],
])('%j is refused, and its field named', (frame, message) => {
  expect(() => checkFrame(frame, 2)).toThrow(message);
});

test('null is taken for a field that is left out, and unknown fields are dropped', () => {
  const frame = {
    ask: [],
    ranks: [1, 1],
    turn: null,
    mood: 1,
    view: { things: [{ ...thing, seat: null, z: 1 }] },
  };
  expect(checkFrame(frame, 2)).toEqual({ ask: [], ranks: [1, 1], view: { things: [thing] } });
});

const wholeFrame = {
  ask: [{ seat: 1, input: 'a\n', lines: 2, until: 'END', timeLimitMs: 50 }],
  turn: 1,
  scores: [1, -2.5],
  stats: [{ gold: 1 }, {}],
  events: [{ text: '{0} digs', seat: 0, weight: 'notable', kind: 'dig' }],
  view: {
    rows: ['#.'],
    size: [2, 1],
    things: [{ ...thing, seat: 0, shape: 'arrow', size: 1, facing: 90, label: 'A', health: 1 }],
    lines: [{ from: [0, 0], to: [1, 0], color: 'red' }],
    gauges: [[{ label: 'Fuel', value: 1, max: 2 }], []],
    text: 'hello',
  },
};

function pathsIn(value: unknown): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => [
    [key],
    ...pathsIn(part).map((path) => [key, ...path]),
  ]);
}

test('with any value in any field, a frame is refused by that field or else plays back', () => {
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.integer({ min: -2, max: 9 }),
    fc.constant(undefined),
  );
  fc.assert(
    fc.property(fc.constantFrom(...pathsIn(wholeFrame)), values, (path, value) => {
      const damaged = structuredClone(wholeFrame);
      path.slice(0, -1).reduce((part, key) => part[key], damaged)[path.at(-1)] = value;
      let frame;
      try {
        frame = checkFrame(JSON.parse(JSON.stringify(damaged)), 2);
      } catch (error) {
        if (error instanceof InputError && error.message.includes(`"${path[0]}`)) return;
        throw error;
      }
      const saved = JSON.stringify(packReplayOf([frame, { ranks: [2, 1] }]));
      const playback = new Playback(parseReplayJson(saved));
      expect(playback.standingsOf(playback.stateAt(1)).map(({ rank }) => rank)).toEqual([2, 1]);
    }),
    { seed: 15, numRuns: 600 },
  );
});
