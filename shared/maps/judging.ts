import type { Cell, Grid } from './grid';

/** What Ringside needs to know of a game to make its maps up, and to tell whether one is fair. */
export interface MapJudging<State = unknown> {
  /** What the generator lays down, besides the palette's ground, border and first seat tiles. */
  readonly terrain: {
    readonly wall: string;
    /** The tile that makes a place worth seeking or avoiding. Its name is in the plural. */
    readonly feature: { readonly tile: string; readonly name: string };
  };
  /** What `distances` counts, in the plural. */
  readonly distanceUnit: string;
  /** From a seat's start to each cell, row by row. Works on a map that is still being drawn. */
  distances(grid: Grid, seat: number): Int32Array;
  /** Null for a game in which no cell is more deadly than another. */
  readonly danger: Danger | null;
  /** Where something was destroyed in one step of a match, once for each loss. */
  deaths(before: State, after: State): Cell[];
}

export interface Danger {
  readonly name: string;
  readonly legend: string;
  /** The highest that a cost can be. */
  readonly budget: number;
  /** What it takes to kill a bot on each cell, row by row, or `unreachable` where it is safe. */
  costs(grid: Grid): Int32Array;
}
