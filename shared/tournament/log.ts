import type { MatchResult } from '../records/result';
import type { Edit } from './edits/edit';

/**
 * What happened in a tournament, only ever appended to. Decisions are logged as well as results,
 * so that a change to an algorithm can never rewrite a past night.
 */
export type LogEntry = PlayEntry | EditMade | EditUndone;

/** Entries that take a night forward. Edits change what came before, and call for a new bracket. */
export type PlayEntry = FixturesAdded | MatchPlayed | TieDecided | RoundPaired | TableDecided;

interface AboutTie {
  readonly tie: string;
  /** Names who played, in which versions. An entry counts only while the tie's own agrees. */
  readonly lineUp: string;
}

interface Ruling {
  /** Names the terms and results that it was made on. It counts only while they stand. */
  readonly basis: string;
}

export interface FixturesAdded extends AboutTie, Ruling {
  readonly type: 'fixtures';
  readonly fixtures: readonly Fixture[];
}

export interface MatchPlayed extends AboutTie {
  readonly type: 'result';
  readonly fixture: number;
  /** See `MatchState.key`. */
  readonly key: string;
  readonly matchId: number;
  readonly result: MatchResult;
}

export interface TieDecided extends AboutTie, Ruling {
  readonly type: 'decided';
  readonly places: readonly Place[];
}

/** Its basis is who met in the round before, so correcting a result never pairs a round again. */
export interface RoundPaired extends Ruling {
  readonly type: 'paired';
  readonly round: string;
  /** Entrant ids, two to a tie. An odd one at the end has the bye. */
  readonly order: readonly number[];
  /** Those who had withdrawn or been disqualified. */
  readonly leftOut: readonly number[];
}

export interface TableDecided extends Ruling {
  readonly type: 'table';
  readonly table: string;
  readonly rows: readonly TableRow[];
}

export interface EditMade {
  readonly type: 'edit';
  /** From 1, within the tournament. */
  readonly id: number;
  readonly at: number;
  readonly edit: Edit;
  /** What it did, in plain words. */
  readonly summary: string;
  /** The organiser's reason. */
  readonly note: string;
}

export interface EditUndone {
  readonly type: 'undo';
  readonly edit: number;
  readonly at: number;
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

/** Rows are listed best first. No two share a rank. */
export interface TableRow {
  readonly entrant: number;
  readonly points: number;
  /** Ties, not matches. A bye or a walkover is a win. */
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  /** Whether it forfeited a tie, which puts it last and keeps it from going on. */
  readonly hasForfeited: boolean;
  /** A figure for each of the table's tie-breaks, in their order. */
  readonly tieBreaks: readonly number[];
  readonly reason: string;
}
