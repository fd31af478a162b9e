import { range } from '../../collections';
import type { Setup } from '../rules';
import type { Frame, View } from './frame';
import { noPast, type Past, pastAfter } from './past';

/** A pack's match at one frame, with all that the frame left out filled in from those before it. */
export interface PackState {
  /** Counted from 0. Before the referee's first frame it is -1. */
  readonly frame: number;
  readonly turn: number;
  readonly scores: readonly number[];
  readonly stats: readonly Readonly<Record<string, number>>[];
  readonly view: View;
  readonly ask: NonNullable<Frame['ask']>;
  /** Null until the match is over. */
  readonly ranks: readonly number[] | null;
  readonly past: Past;
}

/** What is known with no referee: the seats and the map. */
export function stateBeforePlay({ seats, map }: Pick<Setup, 'seats' | 'map'>): PackState {
  return {
    frame: -1,
    turn: 0,
    scores: range(seats).map(() => 0),
    stats: range(seats).map(() => ({})),
    view: map === null ? {} : { rows: map.split('\n').slice(0, -1) },
    ask: [],
    ranks: null,
    past: noPast,
  };
}

export function stateAfter(before: PackState, frame: Frame): PackState {
  const parts = Object.entries(frame.view ?? {}).filter(([, part]) => part !== undefined);
  return {
    frame: before.frame + 1,
    turn: frame.turn ?? before.turn,
    scores: frame.scores ?? before.scores,
    stats: frame.stats ?? before.stats,
    view: parts.length === 0 ? before.view : { ...before.view, ...Object.fromEntries(parts) },
    ask: frame.ask ?? [],
    ranks: frame.ranks ?? null,
    past: pastAfter(before.past, frame, before.frame + 1),
  };
}
