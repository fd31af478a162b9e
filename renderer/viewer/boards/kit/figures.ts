// What figures are made of. Each is drawn about the pen's origin.
import type { Shape } from '@shared/avatars/parts';
import {
  boxAround,
  fillRounded,
  drawAt,
  fillPath,
  label,
  origin,
  type Pen,
  type Point,
  ring,
  strokePath,
} from '../pen';
import { seatInk } from '../seats';
import type { Easel } from './stage';

/** The same on every board, in both themes. */
export const commonColors = {
  ink: seatInk,
  white: '#ffffff',
  gunmetal: '#56627f',
  spark: '#ffd54a',
  damage: '#ff6257',
  gain: '#6ef0a8',
} as const;

/** A dark edge keeps any colour apart from any ground. */
export function fillOutlined(pen: Pen, color: string, outline: string, lineWidth = 0.07): void {
  const path = new Path2D(outline);
  strokePath(pen, commonColors.ink, lineWidth, path);
  fillPath(pen, color, path);
}

interface EmblemOptions {
  /** By default, the seat's number. */
  readonly text?: string;
  /** In place of the seat's colour. */
  readonly color?: string;
  /** Light on the colour, under the text. */
  readonly sheen?: CanvasGradient;
  readonly edge?: 'none' | 'dark' | 'bright';
}

/** Says whose a figure is: the seat's shape and colour, with a character on it. Its radius is 1. */
export function paintEmblem(easel: Easel, seat: number, options: EmblemOptions = {}): void {
  const { pen } = easel;
  const style = easel.styleOf(seat);
  const { text = String(style.number), color = style.color, edge = 'dark' } = options;
  const shape = new Path2D(style.outline);
  if (edge !== 'none') strokePath(pen, commonColors.ink, edge === 'dark' ? 0.22 : 0.42, shape);
  if (edge === 'bright') strokePath(pen, commonColors.white, 0.24, shape);
  fillPath(pen, color, shape);
  if (options.sheen) fillPath(pen, options.sheen, shape);
  label(easel, text, origin, 1.25, seatInk);
}

/** An entry's avatar, as on its card, with a dark edge. It is 1 wide. */
export function paintFace(pen: Pen, face: readonly Shape[]): void {
  fillRounded(pen, commonColors.ink, boxAround(0, 0, 1.12, 1.12), 0.29);
  drawAt(pen, { x: -0.5, y: -0.5 }, 1 / 64, () => {
    for (const { path, colour, lineWidth, transform } of face) {
      pen.save();
      if (transform) pen.transform(-1, 0, 0, 1, 64, 0);
      if (lineWidth) strokePath(pen, colour, lineWidth, path);
      else fillPath(pen, colour, path);
      pen.restore();
    }
  });
}

/** A gauge round a figure, clockwise from the top. */
export function paintDial(pen: Pen, color: string, width: number, radius: number, share: number) {
  const top = -Math.PI / 2;
  strokePath(pen, color, width, ring(origin, radius, top, top + 2 * Math.PI * share));
}

/** For the winner. It stands on `foot`. */
export function paintCrown(pen: Pen, foot: Point, width: number): void {
  const crown = 'M-.4 0L-.5 -.5L-.22 -.29L0 -.6L.22 -.29L.5 -.5L.4 0Z';
  drawAt(pen, foot, width, () => fillOutlined(pen, commonColors.spark, crown, 0.14));
}
