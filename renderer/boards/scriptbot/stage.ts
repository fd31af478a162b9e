import { type Grid, gridWidth } from '@shared/maps/grid';
import type { Surface } from '../board';
import type { Box, Pen, Point } from '../pen';
import { type Palette, palettes } from './palette';

/** Below this many pixels a cell is a plain square, and need not be a whole number of them. */
export const smallestDetailedCell = 8;

/** Where the map lies on the canvas, and how large things are, in device pixels. */
export interface Stage {
  readonly pen: Pen;
  readonly surface: Surface;
  readonly palette: Palette;
  readonly arena: Box;
  readonly cell: number;
  /** A robot's size: a little over a cell, and more on a map so large that it would be lost. */
  readonly unit: number;
}

export function setStage(pen: Pen, surface: Surface, terrain: Grid): Stage {
  const [columns, rows] = [gridWidth(terrain), terrain.length];
  const fit = Math.min(surface.width / columns, surface.height / rows);
  const cell = fit < smallestDetailedCell ? fit : Math.floor(fit);
  const [width, height] = [columns * cell, rows * cell];
  const x = Math.floor((surface.width - width) / 2);
  const y = Math.floor((surface.height - height) / 2);
  const unit = Math.max(1.15 * cell, 20 * surface.pixelRatio);
  const palette = palettes[surface.scheme];
  return { pen, surface, palette, arena: { x, y, width, height }, cell, unit };
}

export function centreOf({ arena, cell }: Stage, { x, y }: Point): Point {
  return { x: arena.x + (x + 0.5) * cell, y: arena.y + (y + 0.5) * cell };
}
