import { expect, test } from 'vitest';
import { range } from '@shared/collections';
import { proportionOfBlocks } from '@shared/stats/proportion';

test('with one game to a block, the interval is Wilson’s', () => {
  const { low, high } = proportionOfBlocks(
    range(100).map((game) => Number(game < 40)),
    100,
    1.96,
  );
  expect([low, high]).toEqual([expect.closeTo(0.3094, 3), expect.closeTo(0.498, 3)]);
});

test('games that go together count as one, and a sweep still has some doubt', () => {
  const shares = range(20).map((block) => block % 2);
  expect(proportionOfBlocks(shares, 80, 1.96)).toEqual(proportionOfBlocks(shares, 20, 1.96));
  expect(proportionOfBlocks([1, 1, 1, 1, 1], 10, 1.96).low).toBeCloseTo(0.566, 2);
});
