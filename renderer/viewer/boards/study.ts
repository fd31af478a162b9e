import type { Box, Point } from './pen';

/** What the viewer needs to know of a board to point at it, draw on it and film it, in the game's units. */
export interface Study<State = unknown> {
  /** The side of a `cell` that a bot draws. */
  readonly cellSize: number;
  units(state: State): Unit[];
  /** The kinds of event that the timeline marks as kills and as spells. */
  readonly marks: Readonly<Record<string, 'kill' | 'spell'>>;
  /** What the camera follows in a step. By default, every unit that has a seat. */
  subjects?(previous: State, state: State): Subject[];
  /** For a game in which a bot is not told everything. */
  sightOf?(state: State, seat: number): Sight<State>;
}

export interface Disc extends Point {
  readonly radius: number;
}

/** Something that can be pointed at, within its disc. */
export interface Unit extends Disc {
  /** Unique in a state, and the same from one state to the next. */
  readonly title: string;
  readonly seat: number | null;
  readonly facts: Readonly<Record<string, string | number>>;
  /** Worked out only for the unit that is pointed at. */
  ranges(): Range[];
}

/** Something in play. Its disc includes the room that it needs, such as for its name. */
export interface Subject extends Disc {
  /** The same from one step to the next. A subject may be listed at several places. */
  readonly key: string;
  /** Whose it is, for the overview. */
  readonly seat: number | null;
  /** The camera closes in on those that are. While none is, it keeps them all in view. */
  readonly isInAction: boolean;
}

export type Range = { readonly label: string } & (
  { readonly radius: number } | { readonly cells: readonly Point[] }
);

export interface Sight<State = unknown> {
  /** Without whatever the seat is not told of. */
  readonly state: State;
  /** Covers the area, but for the clearings. */
  readonly fog: { readonly area: Box; readonly clearings: readonly Disc[] } | null;
}

/** Wide enough to reach the corners of a cell, nearly. */
export const cellRadius = 0.6;

/** Of the units under a point, the nearest. */
export function unitAt(units: readonly Unit[], point: Point): Unit | null {
  const gap = ({ x, y }: Unit) => Math.hypot(x - point.x, y - point.y);
  const under = units.filter((unit) => gap(unit) <= unit.radius);
  return under.toSorted((first, second) => gap(first) - gap(second))[0] ?? null;
}
