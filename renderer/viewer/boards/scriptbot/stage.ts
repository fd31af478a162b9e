import type { ScriptbotState } from '@shared/games/scriptbot/state';
import { type Grid, gridWidth } from '@shared/maps/grid';
import type { Scene, Surface } from '../board';
import type { Box, Pen, Point } from '../pen';
import type { CanvasSize } from '../study';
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

export function setStage(pen: Pen, scene: Scene<ScriptbotState>): Stage {
  const layout = layoutOf(scene, scene.state.terrain, scene.names !== null);
  return { pen, surface: scene, palette: palettes[scene.scheme], ...layout };
}

export function layoutOf(size: CanvasSize, terrain: Grid, hasRobots: boolean) {
  const smallestUnit = 22 * size.pixelRatio;
  const [columns, rows] = [gridWidth(terrain), terrain.length];
  const fitWithin = (margin: number) =>
    Math.min((size.width - margin) / columns, (size.height - margin) / rows);
  // A robot that is larger than its cell needs room to stand beside the outer wall.
  const overhang = hasRobots ? Math.max(0, smallestUnit - 1.5 * fitWithin(0)) : 0;
  const fit = Math.max(fitWithin(2 * overhang), fitWithin(0) / 2);
  const cell = fit < smallestDetailedCell ? fit : Math.floor(fit);
  const [width, height] = [columns * cell, rows * cell];
  const x = Math.floor((size.width - width) / 2);
  const y = Math.floor((size.height - height) / 2);
  const unit = Math.max(1.15 * cell, smallestUnit);
  return { arena: { x, y, width, height }, cell, unit };
}

export function centreOf({ arena, cell }: Stage, { x, y }: Point): Point {
  return { x: arena.x + (x + 0.5) * cell, y: arena.y + (y + 0.5) * cell };
}
