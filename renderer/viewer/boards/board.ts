import type { Playback } from '@shared/replay/playback';
import type { Pen } from './pen';
import type { Study } from './study';

/**
 * How one game looks. A board is plain Canvas 2D, so that a page without React can use it.
 * It referees nothing: whatever it animates, it finds by comparing two states.
 */
export interface Board<State = unknown> {
  /** One for each canvas, as a painter keeps what it has drawn before. */
  createPainter(): Painter<State>;
  /** Width over height. */
  aspectRatio(state: State): number;
  /** How long the step between two states lasts at normal speed. Above zero. */
  stepMs(previous: State, state: State): number;
  /** Always the same labels, in the same order. The viewer charts each. */
  gauges(state: State, seat: number): Gauge[];
  readonly study: Study<State>;
  /** For a game whose match is a run of parts. In order, the first at frame 0. */
  chapters?(playback: Playback): Chapter[];
  /** What the game calls one of those parts, in lower case. */
  readonly chapterWord?: string;
  /** What stands for a seed, in a game whose opening is the same for all of them. */
  seedPicture?(opening: State): State;
  /** For a game with maps: how the designer draws them. */
  readonly tiles?: TileArt;
}

export interface TileArt {
  /** Paints one cell, which runs from 0 to 1 across and down. */
  paint(pen: Pen, setting: TileSetting): void;
  /** Six hex digits after a hash, for a cell too small to show more. */
  colorOf(tile: string, scheme: Surface['scheme']): string;
}

/** All that a cell's look may depend on, so that it can be painted once and stamped. */
export interface TileSetting extends Pick<Surface, 'scheme' | 'fontFamily'> {
  readonly tile: string;
  /** Undefined off the map. */
  readonly neighbours: Record<'north' | 'east' | 'south' | 'west', string | undefined>;
  /** Alternates, as on a chessboard. */
  readonly isEven: boolean;
  /** The cell's side in device pixels. */
  readonly pixels: number;
}

export interface Painter<State = unknown> {
  /** Paints, centred and as large as fits, on a cleared context whose unit is the device pixel. */
  paint(context: CanvasRenderingContext2D, scene: Scene<State>): void;
}

export interface Scene<State = unknown> extends Surface {
  /** The same as `state` at the start of a match. */
  readonly previous: State;
  readonly state: State;
  /** From 0 at `previous` to 1 at `state`. At 1 the picture is a still that can be studied. */
  readonly progress: number;
  /** In seat order. Null for a picture of the map alone, with no names, gauges or turn. */
  readonly names: readonly string[] | null;
}

export interface Surface {
  /** In device pixels. */
  readonly width: number;
  readonly height: number;
  /** Device pixels to one CSS pixel, for what must stay legible however small the board is. */
  readonly pixelRatio: number;
  readonly scheme: 'light' | 'dark';
  readonly fontFamily: string;
}

export interface Gauge {
  readonly label: string;
  readonly value: number;
  /** Null for a figure with no ceiling, which is shown without a bar. */
  readonly max: number | null;
}

export interface Chapter {
  readonly title: string;
  /** Where it begins. */
  readonly frame: number;
  /** Every chapter of a replay has the same labels. */
  readonly figures: readonly { readonly label: string; readonly value: number }[];
}
