import { valueFor } from '../../collections';
import { counted } from '../../words';
import type { TableRow } from '../log';
import type { Entrant, Table } from '../plan';
import { explainRow } from './table-rows';

/** A row as every view shows it. */
export interface TableLine extends TableRow {
  readonly exit?: NonNullable<Entrant['exit']>;
  /** Whether it is in a place that goes on, or takes the title. */
  readonly goesOn: boolean;
}

const departures = { withdrawn: 'withdrew', disqualified: 'was disqualified' };

/**
 * Allows for those who have left, which the rows do not: they fill the knockout and are logged, so
 * they rest on results alone. The disqualified come last, and the title goes to one who stayed.
 */
export function tableLines(
  table: Table,
  rows: readonly TableRow[],
  entrants: ReadonlyMap<number, Entrant>,
  givesTitle: boolean,
): TableLine[] {
  const exitOf = ({ entrant }: TableRow) => valueFor(entrants, entrant).exit;
  const stayed = rows.filter((row) => !exitOf(row));
  const onward = new Set((givesTitle ? stayed : rows).slice(0, table.advance));
  if (stayed.length === rows.length)
    return rows.map((row) => ({ ...row, goesOn: onward.has(row) }));

  const tierOf = (row: TableRow) =>
    exitOf(row) === 'disqualified' ? 2 : givesTitle && onward.has(row) ? 0 : 1;
  return rows
    .toSorted((first, second) => tierOf(first) - tierOf(second))
    .map((row) => {
      const exit = exitOf(row);
      if (!exit) {
        const reason = explainRow(table, stayed, stayed.indexOf(row));
        return { ...row, reason, goesOn: onward.has(row) };
      }
      const reason = `${counted(row.points, 'point')}, and ${departures[exit]}`;
      return { ...row, reason, exit, goesOn: false };
    });
}
