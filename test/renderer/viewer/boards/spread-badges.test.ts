import { expect, it } from 'vitest';
import { spreadBadges } from '@renderer/viewer/boards/spread-badges';

const area = { x: 0, y: 0, width: 100, height: 40 };
const points = (...pairs: [number, number][]) => pairs.map(([x, y]) => ({ x, y }));

it('leaves badges that have room where they are', () => {
  const apart = points([10, 10], [20, 10], [90, 30]);
  expect(spreadBadges(apart, 10, area)).toEqual(apart);
});

it('sets four starts in a corner side by side, within the map', () => {
  expect(spreadBadges(points([1, 1], [2, 1], [1, 2], [2, 2]), 10, area)).toEqual(
    points([5, 5], [15, 5], [5, 15], [15, 15]),
  );
});
