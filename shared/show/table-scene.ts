import type { Bracket } from '../tournament/bracket';
import { valueFor } from '../collections';
import { resultIn } from '../tournament/diagram/slot-result';
import { standingsOf } from '../tournament/standings';
import type { TieState } from '../tournament/tie-state';
import { contestantOf, type TableLine, type TableScene } from './scene';

/** As many as can be read from the back of a room. */
export const mostLines = 8;

interface Row {
  readonly entrant: number;
  readonly rank: number | null;
  readonly figures: number[];
  readonly goesOn: boolean;
}

/** A table or, without one, the leaderboard: those who have just played, and the top. */
export function tableScene(
  bracket: Bracket,
  before: Bracket,
  tableId: string | undefined,
  latest: TieState | undefined,
): TableScene {
  const { plan } = bracket;
  const players = latest?.players.map(({ entrant }) => entrant) ?? [];
  const table = plan.tables.find(({ id }) => id === tableId);
  const rows = rowsOf(bracket, tableId);
  const oldRows = rowsOf(before, tableId);
  // Before its first result, a table's order is only the seeding, so nobody climbs from it.
  const hasBegun = oldRows.some(({ figures }) => figures.some(Boolean));
  const oldRanks = new Map(oldRows.map(({ entrant, rank }) => [entrant, rank]));
  const leaders = rows.map(({ entrant }) => entrant);
  const shown = new Set([...new Set([...players, ...leaders])].slice(0, mostLines));

  const lines = rows.flatMap(({ entrant, rank, figures, goesOn }, index) => {
    if (!shown.has(entrant)) return [];
    const above = rows[index - 1];
    return {
      contestant: contestantOf(valueFor(bracket.entrants, entrant)),
      rank,
      figures,
      climb: rank === null || !hasBegun ? 0 : (oldRanks.get(entrant) ?? rank) - rank,
      latest: latest && players.includes(entrant) ? outcomeIn(latest, entrant) : null,
      followsGap: above !== undefined && !shown.has(above.entrant),
      isInQualifyingPlace: goesOn,
      exit: valueFor(bracket.entrants, entrant).exit ?? null,
    };
  });
  const headings = table
    ? ['Won', 'Drawn', 'Lost', 'Points']
    : ['Runs', plan.game.vocabulary.score];
  return { kind: 'table', title: table?.name ?? 'Leaderboard', headings, lines };
}

function outcomeIn(state: TieState, entrant: number): TableLine['latest'] {
  const result = resultIn(state, entrant);
  if (!result || state.round.contest.kind === 'runs') return 'played';
  if (result.fate === null) return 'drew';
  return result.fate === 'through' ? 'won' : 'lost';
}

function rowsOf(bracket: Bracket, table: string | undefined): Row[] {
  if (table === undefined) {
    return standingsOf(bracket).map(({ entrant, rank, played, score }) => ({
      entrant: entrant.id,
      rank: played > 0 ? rank : null,
      figures: played > 0 ? [played, score] : [],
      goesOn: played > 0 && rank === 1,
    }));
  }
  return bracket.table(table).rows.map(({ entrant, won, drawn, lost, points, goesOn }, index) => ({
    entrant,
    rank: index + 1,
    figures: [won, drawn, lost, points],
    goesOn,
  }));
}
