import type { Playback } from '@shared/replay/playback';
import type { World } from './kit/projection';
import type { Stage, Surface } from './kit/stage';
import type { Pen } from './pen';
import type { Study } from './study';

export type { Surface };

/**
 * How one game looks. A board is plain Canvas 2D, so that a page without React can use it.
 * It referees nothing: whatever it animates, it finds by comparing two states.
 */
export interface Board<State = unknown, Palette = unknown> {
  readonly palettes: Readonly<Record<Surface['scheme'], Palette>>;
  /** What the view fits to the canvas. `isMatch` is false for a picture of the map alone. */
  world(state: State, isMatch: boolean): World;
  /** Paints on a cleared canvas, in the game's units. */
  paint(stage: Stage<Palette>, moment: Moment<State>): void;
  /** How long the step between two states lasts at normal speed. Above zero. */
  stepMs(previous: State, state: State): number;
  /** No two have the same label. The viewer charts each, by its label. */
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
  /** For a board with pictures. What was painted before they loaded should be painted again. */
  loadPictures?(): Promise<void>;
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

export interface Step<State = unknown> {
  /** The same as `state` at the start of a match. */
  readonly previous: State;
  readonly state: State;
}

/** One instant of a match. */
export interface Moment<State = unknown> extends Step<State> {
  /** From 0 at `previous` to 1 at `state`. At 1 the picture is a still that can be studied. */
  readonly progress: number;
}

export interface Gauge {
  readonly label: string;
  readonly value: number;
  /** Null for a figure with no ceiling, which is shown without a bar. */
  readonly max: number | null;
  /** The seat is out of the match once this is 0. */
  readonly isVital?: boolean;
}

export interface Chapter {
  readonly title: string;
  /** Where it begins. */
  readonly frame: number;
  /** Every chapter of a replay has the same labels. */
  readonly figures: readonly { readonly label: string; readonly value: number }[];
}
