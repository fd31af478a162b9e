import { mapHeight, mapWidth } from '@shared/games/spider-attack/geometry';
import type { Surface } from '../board';
import { type Box, type Pen, type Point, write } from '../pen';
import type { CanvasSize } from '../study';
import { type Palette, palettes } from './palette';

/** The map with a rim, from which monsters come and which holds each side's banner. */
export const world: Box = { x: -480, y: -900, width: mapWidth + 960, height: mapHeight + 1800 };

/** Everything is drawn in the game's own units. */
export interface Stage {
  readonly pen: Pen;
  readonly palette: Palette;
  readonly fontFamily: string;
  /** The size of small text, which grows on a small canvas to stay legible. */
  readonly em: number;
}

/** Where the world lies on the canvas, in whole device pixels. */
export function frameOf({ width, height }: CanvasSize): Box {
  const zoom = Math.min(width / world.width, height / world.height);
  const size = { width: Math.ceil(world.width * zoom), height: Math.ceil(world.height * zoom) };
  return {
    x: Math.floor((width - size.width) / 2),
    y: Math.floor((height - size.height) / 2),
    ...size,
  };
}

/** Leaves the pen in the game's units, and clipped to the world. */
export function setStage(pen: Pen, surface: Surface, frame: Box): Stage {
  const zoom = frame.width / world.width;
  pen.translate(frame.x - world.x * zoom, frame.y - world.y * zoom);
  pen.scale(zoom, zoom);
  pen.beginPath();
  pen.roundRect(world.x, world.y, world.width, world.height, 240);
  pen.clip();
  const em = Math.min(420, Math.max(250, (11 * surface.pixelRatio) / zoom));
  return { pen, palette: palettes[surface.scheme], fontFamily: surface.fontFamily, em };
}

export function label(
  stage: Stage,
  text: string,
  at: Point,
  size: number,
  color: string,
  halo?: string,
): void {
  write(stage.pen, text, at, { size, family: stage.fontFamily, color, halo });
}

export function ring({ x, y }: Point, radius: number, from = 0, to = 2 * Math.PI): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, from, to);
  return path;
}

export function line(from: Point, to: Point): Path2D {
  return new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`);
}

export const origin: Point = { x: 0, y: 0 };
