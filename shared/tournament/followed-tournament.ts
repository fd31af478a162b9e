import type { Game, Stored } from '../games/game';
import type { TournamentRecord } from '../records/tournaments';
import type { Steps } from '../steps';
import { Bracket } from './bracket';
import type { LogEntry, PlayEntry } from './log';
import type { Plan } from './plan';

export interface FollowedTournament extends TournamentDetail {
  readonly bracket: Bracket;
}

/** The most log entries that are sent, or applied, in one go. */
export const entriesInTail = 3000;

export interface TournamentSource {
  /** Given the length of the log so far, or null to be sent the plan too. */
  readTail(knownEntries: number | null): Promise<TournamentTail>;
  /** Does long work without holding up everything else. */
  finish<Result>(steps: Steps<Result>): Promise<Result>;
}

/**
 * Adds what was logged since `earlier` was read, and takes over its bracket. Only an edit, or a
 * long absence, has the bracket worked out afresh.
 */
export async function catchUp(
  earlier: FollowedTournament | undefined,
  source: TournamentSource,
): Promise<FollowedTournament> {
  // What a show had revealed is not the start of the whole log.
  const start = earlier?.isShowUnderWay ? undefined : earlier;
  const { record, plan, tail } = await readInParts(source, start);
  const known = plan === start?.plan ? start : undefined;
  if (known && tail.length === 0) return { ...known, ...record };
  const log = known ? known.log.concat(tail) : tail;
  if (known && known.log.length > 0 && tail.length <= entriesInTail && tail.every(isPlayEntry))
    return { ...record, plan, log, bracket: known.bracket.advancedBy(tail) };
  return { ...record, plan, log, bracket: await source.finish(derive(plan, log)) };
}

/** The log after what is `known`. A plan other than the known one comes with its whole log. */
export async function readInParts(source: Pick<TournamentSource, 'readTail'>, known?: PlanAndLog) {
  let plan = known?.plan;
  let skipped = known?.log.length ?? 0;
  let tail: LogEntry[] = [];
  let part: TournamentTail;
  do {
    part = await source.readTail(plan ? skipped + tail.length : null);
    if (part.planJson !== null) {
      plan = { ...(JSON.parse(part.planJson) as Stored<Plan>), game: part.game };
      [skipped, tail] = [0, []];
    }
    for (const entry of JSON.parse(part.logJson) as LogEntry[]) tail.push(entry);
  } while (part.hasMore);
  if (!plan) throw new Error('A tournament came without its plan.');
  return { record: part.record, plan, tail };
}

function* derive(plan: Plan, log: readonly LogEntry[]): Steps<Bracket> {
  yield;
  const bracket = yield* Bracket.inSteps(plan, log);
  // A tournament that has not begun has logged no fixtures, and its first matches are worth showing.
  if (log.length === 0) yield* bracket.makeRulingsInSteps();
  // The bracket keeps a table's rows, so the first view to ask does not wait for them.
  for (const { id } of bracket.plan.tables) {
    yield;
    bracket.table(id);
  }
  yield;
  return bracket;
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
  /** Whether the log may go on after these. */
  readonly hasMore: boolean;
}
