import { side } from '@shared/games/battleai/squares';
import { drawAt, type Pen, type Point } from '../pen';
import type { CanvasSize, Projection } from '../study';
import type { Palette } from './palette';

/** The pen's unit is one square, and its origin the middle of A1. */
export interface Stage {
  readonly pen: Pen;
  readonly palette: Palette;
  readonly fontFamily: string;
}

/** Round the board, in squares. A match has the names of the rows and columns there. */
export const margins = { match: 0.28, map: 0.06 };

export function projectionOf({ width, height }: CanvasSize, margin: number): Projection {
  const scale = Math.min(width, height) / (side + 2 * margin);
  const offset = (scale * (side - 1)) / 2;
  return { origin: { x: width / 2 - offset, y: height / 2 - offset }, scale };
}

export function withFade({ pen }: Stage, opacity: number, at: Point, draw: () => void): void {
  if (opacity <= 0) return;
  drawAt(pen, at, 1, () => {
    pen.globalAlpha *= opacity;
    draw();
  });
}
