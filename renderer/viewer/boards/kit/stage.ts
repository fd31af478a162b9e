import type { Box, Pen } from '../pen';
import { type SeatStyle, styleIn } from '../seats';
import type { CanvasSize, Projection } from './projection';
import type { Layers } from './layers';

export interface Surface extends CanvasSize {
  readonly scheme: 'light' | 'dark';
  readonly fontFamily: string;
}

/** Enough to paint a figure, in a match or on a tile of the designer. */
export interface Easel<Palette = unknown> {
  readonly pen: Pen;
  readonly palette: Palette;
  readonly fontFamily: string;
  /** How whoever has a seat looks. Boards ask this, and never the table of seats. */
  readonly styleOf: (seat: number) => SeatStyle;
}

/** What a board paints with. The pen is in the game's units. */
export interface Stage<Palette = unknown> extends Easel<Palette>, Surface {
  readonly projection: Projection;
  /** 1 with the whole board in view, and more as the camera closes in. */
  readonly zoom: number;
  /** The part of the canvas that nothing covers, in device pixels. */
  readonly clearArea: Box;
  /** In seat order. Null for a picture of the map alone, with no names, gauges or turn. */
  readonly names: readonly string[] | null;
  readonly layers: Layers;
}

export function easelOf<Palette>(
  pen: Pen,
  palette: Palette,
  fontFamily: string,
  seating: readonly SeatStyle[] = [],
): Easel<Palette> {
  return { pen, palette, fontFamily, styleOf: (seat) => styleIn(seating, seat) };
}

/** A length in the game's units, or more where it would come to fewer CSS pixels than this. */
export function legible({ pixelRatio, projection }: Stage, length: number, pixels: number): number {
  return Math.max(length, (pixels * pixelRatio) / projection.scale);
}
