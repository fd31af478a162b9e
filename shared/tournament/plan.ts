import type { Settings } from '../games/settings';

/**
 * What a tournament is meant to be. Together with its log, this is all that is stored:
 * the bracket and the standings are derived from the two.
 */
export interface Plan extends Draw {
  readonly game: string;
  readonly format: string;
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
  /** The id of its entry in the library. */
  readonly id: number;
  readonly name: string;
  readonly author: string;
  readonly versionId: number;
}

/** Who meets whom. Both lists are in bracket order: a tie comes after all that feed it. */
export interface Draw {
  readonly rounds: readonly Round[];
  readonly ties: readonly Tie[];
}

export interface Round {
  readonly id: string;
  readonly name: string;
  readonly contest: Contest;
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
  /** How many places go on, or take the title. Sudden death settles who is on which side. */
  readonly advance: number;
}

export type Slot =
  | { readonly kind: 'entrant'; readonly entrant: number }
  | { readonly kind: 'bye' }
  /** Whoever takes a place, from 1, in another tie. */
  | { readonly kind: 'place'; readonly tie: string; readonly place: number };
