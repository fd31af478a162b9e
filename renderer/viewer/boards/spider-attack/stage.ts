import { mapHeight, mapWidth } from '@shared/games/spider-attack/geometry';
import type { Surface } from '../board';
import type { Box, Pen } from '../pen';
import type { CanvasSize, Projection } from '../study';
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

export function projectionOf(frame: Box): Projection {
  const scale = frame.width / world.width;
  return { origin: { x: frame.x - world.x * scale, y: frame.y - world.y * scale }, scale };
}

/** Leaves the pen in the game's units, and clipped to the world. */
export function setStage(pen: Pen, surface: Surface, frame: Box): Stage {
  const {
    origin: { x, y },
    scale,
  } = projectionOf(frame);
  pen.translate(x, y);
  pen.scale(scale, scale);
  pen.beginPath();
  pen.roundRect(world.x, world.y, world.width, world.height, 240);
  pen.clip();
  const em = Math.min(420, Math.max(250, (11 * surface.pixelRatio) / scale));
  return { pen, palette: palettes[surface.scheme], fontFamily: surface.fontFamily, em };
}
