import type { Game, Stored } from '../games/game';
import type { TournamentRecord } from '../records/tournaments';
import { Bracket } from './bracket';
import type { LogEntry, PlayEntry } from './log';
import type { Plan } from './plan';

export interface FollowedTournament extends TournamentDetail {
  readonly bracket: Bracket;
}

/**
 * Adds what was logged since `earlier` was read, and takes over its bracket. Only an edit has the
 * bracket worked out afresh.
 */
export function catchUp(
  earlier: FollowedTournament | undefined,
  { record, game, planJson, logJson }: TournamentTail,
): FollowedTournament {
  const known = planJson === null ? earlier : undefined;
  const tail = JSON.parse(logJson) as LogEntry[];
  if (known && tail.length === 0) return { ...known, ...record };

  const plan = known?.plan ?? { ...(JSON.parse(planJson ?? '') as Stored<Plan>), game };
  const log = [...(known?.log ?? []), ...tail];
  if (known && known.log.length > 0 && tail.every(isPlayEntry))
    return { ...record, plan, log, bracket: known.bracket.advancedBy(tail) };

  const bracket = new Bracket(plan, log);
  // A tournament that has not begun has logged no fixtures, and its first matches are worth showing.
  if (log.length === 0) bracket.makeRulings();
  return { ...record, plan, log, bracket };
}

function isPlayEntry(entry: LogEntry): entry is PlayEntry {
  return entry.type !== 'edit' && entry.type !== 'undo';
}

/** All that a bracket is derived from. */
export interface PlanAndLog {
  readonly plan: Plan;
  readonly log: readonly LogEntry[];
}

export interface TournamentDetail extends TournamentRecord, PlanAndLog {}

/** What a reader lacks of a tournament. Text crosses between processes far faster than objects. */
export interface TournamentTail {
  readonly record: TournamentRecord;
  readonly game: Game;
  /** Null when the reader has it. With a plan comes the log from its start. */
  readonly planJson: string | null;
  /** A list of log entries. */
  readonly logJson: string;
}
