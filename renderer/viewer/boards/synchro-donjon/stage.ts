import { columns, placeOf, rows } from '@shared/games/synchro-donjon/tiles';
import type { Scene } from '../board';
import { drawAt, type Pen, type Point } from '../pen';
import type { CanvasSize } from '../study';
import { type Palette, palettes } from './palette';

/** The strip above the dungeon, in cells. */
export const headingHeight = 1.2;

/** Where the dungeon lies on the canvas, in device pixels. */
export interface Stage {
  readonly pen: Pen;
  readonly palette: Palette;
  readonly fontFamily: string;
  readonly origin: Point;
  readonly cell: number;
}

export function setStage(pen: Pen, scene: Scene): Stage {
  const layout = layoutOf(scene, scene.names ? headingHeight : 0);
  return { pen, palette: palettes[scene.scheme], fontFamily: scene.fontFamily, ...layout };
}

export function layoutOf({ width, height }: CanvasSize, heading: number) {
  const cell = Math.max(1, Math.floor(Math.min(width / columns, height / (rows + heading))));
  const origin = {
    x: Math.floor((width - columns * cell) / 2),
    y: Math.floor((height - (rows - heading) * cell) / 2),
  };
  return { origin, cell };
}

/** Draws about the middle of a place on the grid, with one cell times `scale` as the unit. */
export function drawOn(stage: Stage, place: Point | number, draw: () => void, scale = 1): void {
  const { x, y } = typeof place === 'number' ? placeOf(place) : place;
  const { pen, origin, cell } = stage;
  drawAt(
    pen,
    { x: origin.x + (x + 0.5) * cell, y: origin.y + (y + 0.5) * cell },
    cell * scale,
    draw,
  );
}
