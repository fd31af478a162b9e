import { clamp } from '../motion';
import type { Box, Point } from '../pen';

/** All that a board paints, in the game's units. */
export interface World {
  readonly area: Box;
  /** For a grid that is painted cell by cell, whose edges then fall on whole pixels. */
  readonly isTiled?: boolean;
  /** For figures that outgrow their cells to stay this many CSS pixels wide. */
  readonly smallestFigure?: number;
  /** The side of the smallest square that the camera shows. By default, eight cells. */
  readonly closest?: number;
}

export interface CanvasSize {
  /** In device pixels. */
  readonly width: number;
  readonly height: number;
  /** Device pixels to one CSS pixel, for what must stay legible however small the board is. */
  readonly pixelRatio: number;
}

export interface Projection {
  /** The device pixel of the game's (0, 0), which on a grid is the middle of a cell. */
  readonly origin: Point;
  /** Device pixels to one unit of the game. */
  readonly scale: number;
}

/** Below this many pixels a cell is a plain square, and need not be a whole number of them. */
export const smallestDetailedCell = 8;

/** One cell is one unit, and (0, 0) is the middle of the first. */
export function gridArea(columns: number, rows: number): Box {
  return { x: -0.5, y: -0.5, width: columns, height: rows };
}

export function aspectRatioOf({ area }: World): number {
  return area.width / area.height;
}

/** The whole world, centred and as large as fits. No board works out a projection of its own. */
export function projectionOf(world: World, size: CanvasSize): Projection {
  const { area, isTiled } = world;
  const fit = largestScale(world, size);
  const scale = isTiled && fit >= smallestDetailedCell ? Math.floor(fit) : fit;
  // The corner of the layers goes on a whole pixel, so that they are copied and not blurred.
  const corner = isTiled ? gridArea(1, 1) : area;
  const originAlong = (axis: 'x' | 'y', extent: 'width' | 'height') => {
    const edge = Math.max(0, size[extent] - area[extent] * scale) / 2;
    return Math.floor(edge + (corner[axis] - area[axis]) * scale) - corner[axis] * scale;
  };
  return { origin: { x: originAlong('x', 'width'), y: originAlong('y', 'height') }, scale };
}

/** The whole world within one part of the canvas, whose corner is on a whole pixel. */
export function projectionWithin(world: World, box: Box, pixelRatio: number): Projection {
  const { origin, scale } = projectionOf(world, { ...box, pixelRatio });
  return { origin: { x: box.x + origin.x, y: box.y + origin.y }, scale };
}

/** A view in the middle of a box of the canvas, or as near as leaves no gap beside the area. */
export function closeUpOf(view: Box, area: Box, box: Box, scale: number): Projection {
  const originAlong = (axis: 'x' | 'y', extent: 'width' | 'height') => {
    const middle = box[axis] + box[extent] / 2;
    const slack = Math.max(0, area[extent] - box[extent] / scale) / 2;
    const areaMiddle = area[axis] + area[extent] / 2;
    const shown = clamp(view[axis] + view[extent] / 2, areaMiddle - slack, areaMiddle + slack);
    return middle - shown * scale;
  };
  return { origin: { x: originAlong('x', 'width'), y: originAlong('y', 'height') }, scale };
}

function largestScale({ area, smallestFigure = 0 }: World, size: CanvasSize): number {
  const fitWithin = (margin: number) =>
    Math.min((size.width - margin) / area.width, (size.height - margin) / area.height);
  // A figure that is larger than its cell needs room to stand at the edge.
  const overhang = Math.max(0, smallestFigure * size.pixelRatio - 1.5 * fitWithin(0));
  return Math.max(fitWithin(2 * overhang), fitWithin(0) / 2);
}

export function toCanvas({ origin, scale }: Projection, { x, y }: Point): Point {
  return { x: origin.x + x * scale, y: origin.y + y * scale };
}

export function fromCanvas({ origin, scale }: Projection, { x, y }: Point): Point {
  return { x: (x - origin.x) / scale, y: (y - origin.y) / scale };
}
