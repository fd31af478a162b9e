import { valueFor } from '../collections';
import { statHeadings } from '../games/stat-headings';
import { type Entrant, isPlayedAlone, type Table } from '../tournament/plan';
import { describeRivalry, headToHeadOf } from '../tournament/reports/head-to-head';
import { perMapOf } from '../tournament/reports/per-map';
import { describeTableDeciders, decidersOf } from '../tournament/tables/table-rows';
import { describeStandingsOrder } from '../tournament/standings';
import { tieTitle } from '../tournament/titles';
import { capitalised } from '../words';
import { type Results, remarksOn } from './results';

/** A seed is a `bigint`, so that it is written as a number, with every digit. */
export type Cell = string | number | bigint | Entrant | null;

/** A table of results, which each kind of export sets in its own way. */
export interface Sheet {
  readonly title: string;
  readonly note: string | null;
  readonly heading: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

/** Past this many, a column for each opponent is wider than any page. */
const mostInMatrix = 16;

export function cellValue(cell: Cell): Exclude<Cell, Entrant> {
  return typeof cell === 'object' && cell !== null ? cell.name : cell;
}

export function isFigureColumn({ rows }: Sheet, column: number): boolean {
  return rows.some((row) => typeof row[column] === 'number');
}

/** A spreadsheet's column of ranks holds only numbers. A reader is told who is still in. */
export function standingsSheet(
  { standings, bracket }: Results,
  { isForSpreadsheet = false } = {},
): Sheet {
  // Nobody wins a run, but a spreadsheet has the same columns for every format.
  const isOfRuns = isPlayedAlone(bracket.plan) && !isForSpreadsheet;
  return {
    title: 'Standings',
    note: describeStandingsOrder(bracket),
    heading: [
      'Rank',
      'Name',
      'Author',
      ...(isOfRuns ? ['Runs'] : ['Played', 'Wins']),
      'Score',
      'Result',
    ],
    rows: standings.map(({ rank, isStillIn, entrant, played, wins, score, summary }) => [
      isStillIn && !isForSpreadsheet ? 'Still in' : rank,
      entrant,
      entrant.author,
      played,
      ...(isOfRuns ? [] : [wins]),
      score,
      summary,
    ]),
  };
}

export function tableSheets(results: Results): Sheet[] {
  return results.bracket.plan.tables.map((table) => tableSheet(results, table));
}

function tableSheet({ bracket }: Results, table: Table): Sheet {
  const deciders = decidersOf(table).map(({ name }) => capitalised(name));
  return {
    title: table.name,
    note: describeTableDeciders(table),
    heading: ['Place', 'Name', 'Points', 'Won', 'Drawn', 'Lost', ...deciders, 'Why'],
    rows: bracket.table(table.id).rows.map((row, index) => {
      const figures = [row.points, row.won, row.drawn, row.lost, ...row.tieBreaks];
      return [index + 1, valueFor(bracket.entrants, row.entrant), ...figures, row.reason];
    }),
  };
}

/** A row for each seat of each match, which a spreadsheet can sort and pivot. */
export function seatsSheet({ matches, game, bracket }: Results): Sheet {
  const stats = statHeadings(
    game,
    matches.flatMap(({ played }) => played.result.players),
  );
  return {
    title: 'Matches',
    note: null,
    heading: [
      'Round',
      'Tie',
      'Match',
      'Map',
      'Seed',
      'Turns',
      'Seat',
      'Name',
      'Author',
      'Rank',
      'Score',
      'Status',
      ...stats.map(([, heading]) => heading),
      'Remarks',
    ],
    rows: matches.flatMap((match) => {
      const { state, fixture, mapName, played } = match;
      const about = [
        state.round.name,
        tieTitle(bracket, state),
        fixture.number,
        mapName,
        BigInt(fixture.seed),
      ];
      return match.lines.map((line, seat) => [
        ...about,
        played.result.turns,
        seat + 1,
        line.entrant,
        line.entrant.author,
        match.lines.length > 1 ? line.rank : null,
        line.score,
        line.status,
        ...stats.map(([key]) => line.stats[key] ?? null),
        remarksOn(match).join('; '),
      ]);
    }),
  };
}

/** Head-to-head, maps and edits, leaving out any that has nothing to say. */
export function reportSheets(results: Results): Sheet[] {
  const hasRivals = results.matches.length > 0 && !isPlayedAlone(results.bracket.plan);
  const sheets = [
    ...(hasRivals ? [headToHeadSheet(results)] : []),
    mapSheet(results),
    editsSheet(results),
  ];
  return sheets.filter(({ rows }) => rows.length > 0);
}

function headToHeadSheet({ bracket, standings }: Results): Sheet {
  const rivalries = headToHeadOf(bracket);
  const entrants = standings.map(({ entrant }) => entrant);
  const title = 'Head to head';
  if (entrants.length > mostInMatrix) {
    const rows = entrants.flatMap((entrant) =>
      [...valueFor(rivalries, entrant.id)].map(([id, { won, drawn, lost }]) => {
        return [entrant, valueFor(bracket.entrants, id), won, drawn, lost];
      }),
    );
    return { title, note: null, heading: ['Name', 'Opponent', 'Ahead', 'Level', 'Behind'], rows };
  }
  return {
    title,
    note: 'Matches in which the row finished ahead of the column, level with it and behind it.',
    heading: ['Name', ...entrants.map(({ name }) => name)],
    rows: entrants.map((entrant) => {
      const row = entrants.map(({ id }) => valueFor(rivalries, entrant.id).get(id));
      return [entrant, ...row.map((rivalry) => (rivalry ? describeRivalry(rivalry) : null))];
    }),
  };
}

function mapSheet({ bracket, standings }: Results): Sheet {
  const reports = perMapOf(bracket).filter(({ matchCount }) => matchCount > 0);
  const rows = standings.map(({ entrant }) => {
    const records = reports.map((report) => report.records.get(entrant.id));
    return [
      entrant,
      ...records.map((record) => (record ? `${record.wins} of ${record.played}` : null)),
    ];
  });
  return {
    title: 'By map',
    note: 'Matches won, of those played. A shared first place is not a win.',
    heading: ['Name', ...reports.map(({ map }) => map.name)],
    rows: reports.length > 0 ? rows : [],
  };
}

function editsSheet({ edits }: Results): Sheet {
  return {
    title: 'Changes',
    note: 'What the organiser changed during the tournament.',
    heading: ['No.', 'Change', 'Note', 'Status'],
    rows: edits.map(({ id, summary, note, isUndone }) => {
      return [id, summary, note, isUndone ? 'Undone' : 'Stands'];
    }),
  };
}
