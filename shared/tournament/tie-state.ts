import { winningSeat } from '../records/result';
import type { EditMade, Fixture, MatchPlayed, Place } from './log';
import type { Appearance, Entrant, Occupant, Round, Tie } from './plan';

export interface MatchState {
  readonly fixture: Fixture;
  /** Names its seats, map and seed, and the order to play it again if there was one. */
  readonly key: string;
  /** With the organiser's ranks and scores, where it was overruled. */
  readonly played: MatchPlayed | null;
  readonly overruledBy: EditMade | null;
}

interface Player extends Appearance {
  readonly entrant: number;
}

export interface TieState {
  readonly tie: Tie;
  readonly round: Round;
  /** One for each slot. A tie of byes alone, such as a reset that is not needed, never happens. */
  readonly occupants: readonly Occupant[];
  /** The occupants who take part. None until every slot is filled. */
  readonly players: readonly Player[];
  /** The occupants who do not, having withdrawn or been disqualified. */
  readonly forfeits: readonly number[];
  /** See `MatchPlayed.lineUp`. Null until every slot is filled. */
  readonly lineUp: string | null;
  /** See `TieDecided.basis`. */
  readonly basis: string;
  readonly matches: readonly MatchState[];
  /** The players' places, then the forfeits'. Null until the tie is decided. A bye needs no match. */
  readonly places: readonly Place[] | null;
}

/** Names a tie with these very occupants. */
export function meetingKey({ tie, occupants }: Pick<TieState, 'tie' | 'occupants'>): string {
  return `${tie.id} ${occupants.join()}`;
}

/** How an entrant takes part in a meeting, or null if it forfeits. */
export function appearanceIn(entrant: Entrant, meeting: string): Appearance | null {
  const { versionId, swappedBy, exit, settled } = entrant;
  return settled?.[meeting] ?? (exit ? null : { versionId, ...(swappedBy && { swappedBy }) });
}

export function isEmptyTie({ occupants }: Pick<TieState, 'occupants'>): boolean {
  return occupants.every((occupant) => occupant === 'bye');
}

/** Sudden death included, so that the winner of a tie is seen to be ahead. */
export function matchesWon({ matches }: TieState, entrant: number): number {
  return matches.filter(
    ({ fixture, played }) =>
      played && winningSeat(played.result.players) === fixture.seats.indexOf(entrant),
  ).length;
}
