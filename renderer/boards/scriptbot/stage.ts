import type { ScriptbotState } from '@shared/games/scriptbot/state';
import { gridWidth } from '@shared/maps/grid';
import type { Scene, Surface } from '../board';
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

export function setStage(pen: Pen, scene: Scene<ScriptbotState>): Stage {
  const { terrain } = scene.state;
  const smallestUnit = 22 * scene.pixelRatio;
  const [columns, rows] = [gridWidth(terrain), terrain.length];
  const fitWithin = (margin: number) =>
    Math.min((scene.width - margin) / columns, (scene.height - margin) / rows);
  // A robot that is larger than its cell needs room to stand beside the outer wall.
  const overhang = scene.names ? Math.max(0, smallestUnit - 1.5 * fitWithin(0)) : 0;
  const fit = Math.max(fitWithin(2 * overhang), fitWithin(0) / 2);
  const cell = fit < smallestDetailedCell ? fit : Math.floor(fit);
  const [width, height] = [columns * cell, rows * cell];
  const x = Math.floor((scene.width - width) / 2);
  const y = Math.floor((scene.height - height) / 2);
  const unit = Math.max(1.15 * cell, smallestUnit);
  const palette = palettes[scene.scheme];
  return { pen, surface: scene, palette, arena: { x, y, width, height }, cell, unit };
}

export function centreOf({ arena, cell }: Stage, { x, y }: Point): Point {
  return { x: arena.x + (x + 0.5) * cell, y: arena.y + (y + 0.5) * cell };
}
