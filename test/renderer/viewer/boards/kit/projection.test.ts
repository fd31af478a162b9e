import { expect, it } from 'vitest';
import {
  closeUpOf,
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

it('centres a close-up in the clear part of the canvas, and stops at the edge of the world', () => {
  const area = { x: 0, y: 0, width: 20, height: 20 };
  const clear = { x: 200, y: 0, width: 600, height: 600 };
  const inside = closeUpOf({ x: 8, y: 6, width: 4, height: 4 }, area, clear, 60);
  expect(fromCanvas(inside, { x: 500, y: 300 })).toEqual({ x: 10, y: 8 });
  const cornered = closeUpOf({ x: 0, y: 16, width: 4, height: 4 }, area, clear, 60);
  expect(toCanvas(cornered, { x: 0, y: 20 })).toEqual({ x: 200, y: 600 });
});
