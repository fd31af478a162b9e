import { expect, it } from 'vitest';
import {
  fromCanvas,
  gridArea,
  projectionOf,
  toCanvas,
} from '@renderer/viewer/boards/kit/projection';

const canvas = { width: 1000, height: 601, pixelRatio: 1 };

it('centres a world, as large as fits', () => {
  const projection = projectionOf({ area: { x: -100, y: 0, width: 4000, height: 1000 } }, canvas);
  expect(toCanvas(projection, { x: -100, y: 0 })).toEqual({ x: 0, y: 175 });
  expect(fromCanvas(projection, { x: 1000, y: 425 })).toEqual({ x: 3900, y: 1000 });
});

it('puts the edges of cells on whole pixels, even under a heading that is not whole', () => {
  const area = { ...gridArea(16, 9), y: -1.7, height: 10.2 };
  const projection = projectionOf({ area, isTiled: true }, canvas);
  expect(projection.scale).toBe(58);
  expect(toCanvas(projection, { x: -0.5, y: -0.5 })).toEqual({ x: 36, y: 74 });
});

it('does not round away the size of tiny cells', () => {
  const { scale } = projectionOf({ area: gridArea(200, 160), isTiled: true }, canvas);
  expect(160 * scale).toBeCloseTo(canvas.height);
});

it('leaves room at the edge for a figure that is larger than its cell', () => {
  const world = { area: gridArea(200, 200), isTiled: true, smallestFigure: 22 };
  expect(toCanvas(projectionOf(world, canvas), { x: 0, y: 0 }).y).toBeGreaterThan(11);
});
