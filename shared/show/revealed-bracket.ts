import { Bracket } from '../tournament/bracket';
import { standingEdits, standingPlayEntries } from '../tournament/edits/standing-edits';
import { fixtureKeyOf } from '../tournament/fixture-key';
import type { PlanAndLog } from '../tournament/followed-tournament';
import type { EditMade, LogEntry, PlayEntry } from '../tournament/log';

/**
 * The bracket as if only the revealed matches had been played. Rulings on ties and tables are
 * reached only through the results that they rest on, so they lapse with them. A Swiss pairing is
 * not, and is held back until every round before it is over.
 */
export function revealedBracket(tournament: PlanAndLog, revealed: readonly string[]): Bracket {
  return reveal(tournament, revealed).bracket;
}

/** A log that gives the revealed bracket, and holds nothing that tells of any other result. */
export function revealedLog(tournament: PlanAndLog, revealed: readonly string[]): LogEntry[] {
  const { bracket, progress } = reveal(tournament, revealed);
  const { log } = tournament;
  const edits = log.filter((entry) => entry.type === 'edit');
  const told = new Set(edits.filter((made) => isRevealedEdit(made, revealed)).map(({ id }) => id));
  const changes = log.filter((entry) =>
    entry.type === 'edit' ? told.has(entry.id) : entry.type === 'undo' && told.has(entry.edit),
  );
  return [...changes, ...progress.filter((entry) => isReached(bracket, entry))];
}

/** The Swiss rounds that a bracket has not paired yet. */
export function unpairedRounds({ ties }: Bracket): string[] {
  const open = ties.filter(({ tie, lineUp }) => tie.slots[0]?.kind === 'paired' && lineUp === null);
  return [...new Set(open.map(({ round }) => round.id))];
}

function reveal({ plan, log }: PlanAndLog, revealed: readonly string[]) {
  const keys = new Set(revealed);
  const standing = standingPlayEntries(log);
  const progress = standing.filter((entry) =>
    entry.type === 'result' ? keys.has(fixtureKeyOf(entry)) : entry.type !== 'paired',
  );
  const bracket = new Bracket(plan, [...standingEdits(log), ...progress]);

  const pairings = standing.filter((entry) => entry.type === 'paired');
  for (const { id } of pairings.length > 0 ? bracket.plan.rounds : []) {
    for (const pairing of pairings.filter(({ round }) => round === id)) {
      bracket.apply(pairing);
      progress.push(pairing);
    }
    if (bracket.ties.some(({ round, places }) => round.id === id && places === null)) break;
  }
  // A tournament that has not started has no fixtures yet.
  return { bracket, progress: [...progress, ...bracket.makeRulings()] };
}

/** An order to replay or overrule a match tells who played it, and perhaps who won. */
function isRevealedEdit({ edit }: EditMade, revealed: readonly string[]): boolean {
  if (edit.kind !== 'replay' && edit.kind !== 'overrule') return true;
  const match = fixtureKeyOf({ ...edit, key: edit.setup });
  return revealed.some((key) => key === match || key.startsWith(`${match}+`));
}

function isReached(bracket: Bracket, entry: PlayEntry): boolean {
  if (entry.type === 'result' || entry.type === 'paired') return true;
  if (entry.type === 'table')
    return (
      bracket.plan.tables.some(({ id }) => id === entry.table) &&
      bracket.table(entry.table).isDecided
    );
  const state = bracket.findTie(entry.tie);
  if (state?.lineUp !== entry.lineUp) return false;
  return entry.type === 'decided'
    ? state.places !== null && state.basis === entry.basis
    : state.matches.some(({ fixture }) => fixture === entry.fixtures[0]);
}
