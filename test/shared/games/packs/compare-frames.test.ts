import { expect, it } from 'vitest';
import { firstDifference } from '@shared/games/packs/compare-frames';
import type { Frame } from '@shared/games/packs/frame';

const opening: Frame = { turn: 0, ask: [{ seat: 0 }] };

it.each<[string, Frame, Frame, unknown[]]>([
  ['scores[1]', { scores: [1, 2] }, { scores: [1, 3] }, [2, 3]],
  ['events[0]', { events: [] }, { events: [{ text: 'Hi' }] }, [undefined, { text: 'Hi' }]],
  ['stats[0].hits', { stats: [{ hits: 1 }] }, { stats: [{}] }, [1, undefined]],
])('finds a difference in %s', (field, one, other, values) => {
  expect(firstDifference([opening, one], [opening, other])).toEqual({ frame: 2, field, values });
});

it('overlooks the order of keys, and frames that only one playing reached', () => {
  const [one, other] = [{ stats: [{ a: 1, b: 2 }] }, { stats: [{ b: 2, a: 1 }] }];
  expect(firstDifference([one, opening], [other])).toBeNull();
  expect(firstDifference([one], [other, opening])).toBeNull();
});
