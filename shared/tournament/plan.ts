import type { Settings } from '../games/settings';
import type { FormatOptions } from './formats/format';

/**
 * What a tournament is meant to be. Together with its log, this is all that is stored:
 * the bracket and the standings are derived from the two.
 */
export interface Plan extends Draw {
  readonly game: string;
  readonly format: string;
  readonly options: FormatOptions;
  readonly seed: string;
  readonly settings: Settings;
  readonly timeLimitMs: number | null;
  /** The map pool. Empty for a game without maps. */
  readonly maps: readonly PlanMap[];
  /** In seeding order, which is the last of all tie-breaks. */
  readonly entrants: readonly Entrant[];
}

export interface PlanMap {
  readonly name: string;
  readonly versionId: number;
}

export interface Entrant {
  /** From 1, within the tournament, so that a plan and its log mean the same in any library. */
  readonly id: number;
  readonly entryId: number;
  readonly name: string;
  readonly author: string;
  readonly versionId: number;
  /** The edit that swapped this version in. */
  readonly swappedBy?: number;
  readonly exit?: 'withdrawn' | 'disqualified';
  /** How it played in the meetings that a swap or an exit left standing, by `meetingKey`. */
  readonly settled?: Readonly<Record<string, Appearance>>;
}

export type Appearance = Pick<Entrant, 'versionId' | 'swappedBy'>;

/** Who meets whom. Both lists are in bracket order: a tie comes after all that feed it. */
export interface Draw {
  readonly rounds: readonly Round[];
  readonly ties: readonly Tie[];
  readonly tables: readonly Table[];
}

/** Entrants who are ranked on points over many ties: a league, a group or a Swiss field. */
export interface Table {
  readonly id: string;
  readonly name: string;
  readonly system: 'round-robin' | 'swiss';
  readonly entrants: readonly number[];
  /** How many places go on, or take the title. */
  readonly advance: number;
}

export interface Round {
  readonly id: string;
  readonly name: string;
  readonly contest: Contest;
  /** Positions in the map pool. Without them, the round uses the whole pool. */
  readonly maps?: readonly number[];
  /** Where it stands apart from the main line of a knockout. */
  readonly branch?: 'losers' | 'third-place';
  /** Only in a sketch, which is never saved: it has this many duels, and none is drawn. */
  readonly undrawnTies?: number;
}

/** How a round's ties are played. */
export type Contest =
  | { readonly kind: 'best-of'; readonly matches: number }
  | { readonly kind: 'every-map'; readonly matchesPerMap: number }
  /** Each tie is one entrant, playing alone. All meet the same seeds, and scores are compared. */
  | { readonly kind: 'runs'; readonly matches: number };

/** Whether entrants are ranked by score, rather than by whom they beat. */
export function isPlayedAlone({ rounds }: Draw): boolean {
  return rounds.every(({ contest }) => contest.kind === 'runs');
}

/** One box of the bracket: a few entrants, who play one or more matches to be put in order. */
export interface Tie {
  readonly id: string;
  readonly name: string;
  readonly round: string;
  readonly slots: readonly Slot[];
  /**
   * How many places go on, or take the title. Sudden death settles who is on which side.
   * None go on from a table's tie, which can therefore be drawn.
   */
  readonly advance: number;
  readonly table?: string;
  /** The grand final that this tie repeats, if the unbeaten entrant in its first slot loses it. */
  readonly resets?: string;
}

export type Slot =
  | { readonly kind: 'entrant'; readonly entrant: number }
  | { readonly kind: 'bye' }
  /** Whoever takes a place, from 1, in another tie. */
  | { readonly kind: 'place'; readonly tie: string; readonly place: number }
  /** Whoever takes a place, from 1, in a table. */
  | { readonly kind: 'standing'; readonly table: string; readonly place: number }
  /** Whoever a Swiss round's pairing puts at this position, from 0. */
  | { readonly kind: 'paired'; readonly position: number };

/** An entrant's id, a bye, or null while whatever fills the slot is undecided. */
export type Occupant = number | 'bye' | null;
