import { z } from 'zod';

export const tournamentNameSchema = z.string().trim().min(1).max(200);

/** A tournament under any other name is the user's own, and so is a demo night that was renamed. */
export const demoNightName = 'Demo night';

export interface TournamentRecord {
  readonly id: number;
  readonly name: string;
  readonly game: string;
  readonly format: string;
  readonly createdAt: number;
  readonly entrantCount: number;
  /** Voided matches are not counted. */
  readonly matchCount: number;
  readonly isArchived: boolean;
  /** None until it is finished, and more than one when the title is shared. */
  readonly champions: readonly Champion[];
  /** If so, all that is said of the tournament is as far as the room has seen it. */
  readonly isShowUnderWay?: true;
}

export interface Champion {
  readonly name: string;
  readonly author: string;
}

/** Where an entry came in a finished tournament. */
export interface FinalPlace {
  readonly entryId: number;
  /** Equals share a rank: 1, 2, 3, 3, 5. */
  readonly rank: number;
  readonly exit: 'withdrawn' | 'disqualified' | null;
}
