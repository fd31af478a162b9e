import { range } from '../../collections';
import type { Round, Table } from '../plan';
import { heightOfRows, type Point, scaleToFit, type Size } from './geometry';
import type { Sheet } from './sheet';

/** The most of a space's width that a magnified table takes. */
const tableShare = 0.35;
/** Rounds are split into more columns only for this much gain in scale. */
const gainWorthSplitting = 1.04;

/** Rounds as blocks of ties, which run left to right and wrap like words. */
interface Wrapping {
  readonly tiesPerColumn: number;
  readonly roundsPerRow: number;
  /** From one round to the next. */
  readonly step: Size;
  readonly scale: number;
}

/** Rounds that no connector joins, wrapped to fill a space. */
export function placeRuns(sheet: Sheet, rounds: readonly Round[], space: Size): void {
  const wrapping = bestWrapping(sheet, rounds, (size) => scaleToFit(size, space));
  placeWrapped(sheet, rounds, wrapping, sheet.metrics.margin);
}

/** The table, and beside it the rounds, wrapped to fill a space. */
export function placeLeague(
  sheet: Sheet,
  table: Table,
  rounds: readonly Round[],
  space: Size,
  canMagnify: boolean,
): void {
  const { margin, tableWidth, columnGap, roundHeaderHeight } = sheet.metrics;
  const plain = {
    width: tableWidth + columnGap,
    height: roundHeaderHeight + heightOfRows(table.entrants.length, sheet.metrics),
  };
  const share = { width: space.width * tableShare, height: space.height };
  const leastTableScale = canMagnify ? Math.min(scaleToFit(plain, share), 1) : 0;
  const wrapping = bestWrapping(sheet, rounds, ({ width, height }) =>
    Math.min(
      scaleToFit({ width: width + plain.width, height: Math.max(height, plain.height) }, space),
      (space.width - plain.width * leastTableScale) / width,
    ),
  );
  const magnification = Math.max(leastTableScale / wrapping.scale, 1);
  sheet.addTable(table, margin, margin + roundHeaderHeight, magnification);
  placeWrapped(sheet, rounds, wrapping, Math.round(margin + plain.width * magnification));
}

/** Sizes are worked out without placing anything, as a league can have half a million ties. */
function bestWrapping(sheet: Sheet, rounds: readonly Round[], scaleOf: (size: Size) => number) {
  const { tieWidth, tieGap, listGap, bandGap, roundHeaderHeight } = sheet.metrics;
  let [tieCount, slotCount] = [1, 1];
  for (const ties of rounds.map((round) => sheet.tiesOf(round))) {
    tieCount = Math.max(tieCount, ties.length);
    for (const { slots } of ties) slotCount = Math.max(slotCount, slots.length);
  }
  const tieStep = heightOfRows(slotCount, sheet.metrics) + tieGap;
  const wrap = (columns: number, roundsPerRow: number): Wrapping => {
    const tiesPerColumn = Math.ceil(tieCount / columns);
    const step = {
      width: columns * (tieWidth + listGap) + (columns > 1 ? bandGap : 0),
      height: roundHeaderHeight + tiesPerColumn * tieStep + bandGap,
    };
    const rows = Math.ceil(rounds.length / roundsPerRow);
    const scale = scaleOf({ width: roundsPerRow * step.width, height: rows * step.height });
    return { tiesPerColumn, roundsPerRow, step, scale };
  };

  let best = wrap(1, rounds.length);
  for (let columns = 1; columns <= tieCount; columns = Math.ceil(columns * 1.2)) {
    const found = range(rounds.length)
      .map((index) => wrap(columns, rounds.length - index))
      .reduce((first, second) => (second.scale > first.scale ? second : first));
    if (found.scale > best.scale * gainWorthSplitting) best = found;
  }
  return best;
}

function placeWrapped(sheet: Sheet, rounds: readonly Round[], wrapping: Wrapping, left: number) {
  const { margin, tieWidth, listGap } = sheet.metrics;
  const { tiesPerColumn, roundsPerRow, step } = wrapping;
  for (const [index, round] of rounds.entries()) {
    const x = left + (index % roundsPerRow) * step.width;
    const top = sheet.addHeader(round, x, margin + Math.floor(index / roundsPerRow) * step.height);
    const ties = sheet.tiesOf(round);
    for (let column = 0; column * tiesPerColumn < ties.length; column++) {
      const part = ties.slice(column * tiesPerColumn, (column + 1) * tiesPerColumn);
      sheet.stack(part, x + column * (tieWidth + listGap), top);
    }
  }
}

/** A row for each group: its rounds, then its table. Answers with the lower right corner. */
export function placeGroups(
  sheet: Sheet,
  tables: readonly Table[],
  rounds: readonly Round[],
): Point {
  const { margin, tieWidth, tableWidth, listGap, tieGap, bandGap, roundHeaderHeight } =
    sheet.metrics;
  const listStep = tieWidth + listGap;
  const columns = rounds.map((round, index) => {
    const x = margin + index * listStep;
    sheet.addHeader(round, x, margin);
    return { x, tiesByTable: Map.groupBy(sheet.tiesOf(round), ({ table }) => table) };
  });
  const tableX = margin + rounds.length * listStep;
  let top = margin + roundHeaderHeight;
  for (const table of tables) {
    let bottom = sheet.addTable(table, tableX, top);
    for (const { x, tiesByTable } of columns)
      bottom = Math.max(bottom, sheet.stack(tiesByTable.get(table.id) ?? [], x, top));
    top = bottom + bandGap - tieGap;
  }
  return { x: tableX + tableWidth, y: top };
}
