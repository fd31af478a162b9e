import type { MatchResult } from '../replay/result';

/**
 * What happened in a tournament, only ever appended to. Decisions are logged as well as results,
 * so that a change to an algorithm can never rewrite a past night.
 */
export type LogEntry = FixturesAdded | MatchPlayed | TieDecided;

interface AboutTie {
  readonly tie: string;
  /** Names who played, and under what terms. An entry counts only while the tie's own agrees. */
  readonly lineUp: string;
}

export interface FixturesAdded extends AboutTie {
  readonly type: 'fixtures';
  readonly fixtures: readonly Fixture[];
}

export interface MatchPlayed extends AboutTie {
  readonly type: 'result';
  readonly fixture: number;
  readonly matchId: number;
  readonly result: MatchResult;
}

export interface TieDecided extends AboutTie {
  readonly type: 'decided';
  readonly places: readonly Place[];
}

/** A match that a tie calls for. */
export interface Fixture {
  /** From 1, within its tie. */
  readonly number: number;
  /** Entrant ids, in seat order. */
  readonly seats: readonly number[];
  readonly mapVersionId: number | null;
  readonly seed: string;
  readonly isSuddenDeath: boolean;
}

/** Places are listed best first, even where ranks are shared. */
export interface Place {
  readonly entrant: number;
  readonly rank: number;
  /** Matches won outright, sudden death aside. */
  readonly wins: number;
  /** Why it placed there, in plain words. */
  readonly reason: string;
}
