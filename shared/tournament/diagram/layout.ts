import { sum, valueFor } from '../../collections';
import { type Draw, isPlayedAlone, type Round, type Table, type Tie } from '../plan';
import { type Connector, connectorsOf } from './connectors';
import { boundsOf, heightOfRows, metrics, middleOf, type Rectangle, rowY } from './geometry';

export { type Connector, metrics };

export interface TieBox extends Rectangle {
  readonly tie: Tie;
}

export interface TableBox extends Rectangle {
  readonly table: Table;
}

/** The header of a round, which stands above its ties. */
export interface Column extends Rectangle {
  readonly round: Round;
}

export interface BracketLayout {
  readonly width: number;
  readonly height: number;
  readonly columns: readonly Column[];
  /** In bracket order. */
  readonly boxes: readonly TieBox[];
  readonly tables: readonly TableBox[];
  readonly connectors: readonly Connector[];
}

const { margin, tieWidth, tableWidth, columnGap, tieGap, roundHeaderHeight, bandGap } = metrics;
const columnStep = tieWidth + columnGap;
/** Columns that no connector joins stand closer. */
const listStep = tieWidth + 20;

/** Where everything goes. Results have no bearing on it, so it gives none away. */
export function layOutBracket(draw: Draw): BracketLayout {
  const sheet = new Sheet(draw);
  const tableRounds = draw.rounds.filter((round) => sheet.tiesOf(round).some((tie) => tie.table));
  const knockout = draw.rounds.slice(tableRounds.length).filter(({ undrawnTies }) => !undrawnTies);
  if (isPlayedAlone(draw)) placeRuns(sheet, draw.rounds);
  else if (draw.tables.length === 0) placeKnockout(sheet, knockout, margin);
  else if (knockout.length === 0) placeLeague(sheet, draw.tables, tableRounds);
  else placeKnockout(sheet, knockout, placeGroups(sheet, draw.tables, tableRounds));

  const boxes = draw.ties.map(({ id }) => valueFor(sheet.boxes, id));
  const tables = [...sheet.tables.values()];
  const { x, y, width, height } = boundsOf([...boxes, ...tables]);
  return {
    width: x + width + margin,
    height: y + height + margin,
    columns: sheet.columns,
    boxes,
    tables,
    connectors: connectorsOf(boxes, sheet.tables),
  };
}

/** What has been placed so far. */
class Sheet {
  readonly columns: Column[] = [];
  readonly boxes = new Map<string, TieBox>();
  readonly tables = new Map<string, TableBox>();
  private readonly ties: ReadonlyMap<string, readonly Tie[]>;

  constructor({ ties }: Draw) {
    this.ties = Map.groupBy(ties, ({ round }) => round);
  }

  tiesOf({ id }: Round): readonly Tie[] {
    return this.ties.get(id) ?? [];
  }

  /** Answers, as the next two do, with the first free y below. */
  addHeader(round: Round, x: number, y: number): number {
    this.columns.push({ round, x, y, width: tieWidth, height: roundHeaderHeight });
    return y + roundHeaderHeight;
  }

  addTable(table: Table, x: number, y: number): number {
    const height = heightOfRows(table.entrants.length);
    this.tables.set(table.id, { table, x, y, width: tableWidth, height });
    return y + height + tieGap;
  }

  /** One under another, each with its middle at `levelOf` where there is room. */
  stack(ties: readonly Tie[], x: number, top: number, levelOf = (_tie: Tie) => 0): number {
    let free = top;
    for (const tie of ties) {
      const height = heightOfRows(tie.slots.length);
      const y = Math.max(Math.round(levelOf(tie) - height / 2), free);
      this.boxes.set(tie.id, { tie, x, y, width: tieWidth, height });
      free = y + height + tieGap;
    }
    return free;
  }

  /** Midway between the ties that send their winners to this one, of those placed so far. */
  levelWithFeeders = ({ slots, resets }: Tie): number => {
    const levels = slots.flatMap((slot) => {
      if (slot.kind !== 'place') return [];
      const box = this.boxes.get(slot.tie);
      return box && (slot.place <= box.tie.advance || resets) ? [middleOf(box).y] : [];
    });
    return sum(levels) / Math.max(levels.length, 1);
  };
}

function placeRuns(sheet: Sheet, rounds: readonly Round[]): void {
  for (const round of rounds) {
    const ties = sheet.tiesOf(round);
    const top = sheet.addHeader(round, margin, margin);
    const perColumn = Math.max(Math.ceil(Math.sqrt(ties.length * 3)), 6);
    for (let column = 0; column * perColumn < ties.length; column++) {
      const part = ties.slice(column * perColumn, (column + 1) * perColumn);
      sheet.stack(part, margin + column * listStep, top);
    }
  }
}

/** The table, and beside it a column for each round. */
function placeLeague(sheet: Sheet, tables: readonly Table[], rounds: readonly Round[]): void {
  tables.reduce((y, table) => sheet.addTable(table, margin, y), margin + roundHeaderHeight);
  for (const [index, round] of rounds.entries()) {
    const x = margin + tableWidth + columnGap + index * listStep;
    sheet.stack(sheet.tiesOf(round), x, sheet.addHeader(round, x, margin));
  }
}

/** A row for each group: its rounds, then its table. Answers with the x where the knockout starts. */
function placeGroups(sheet: Sheet, tables: readonly Table[], rounds: readonly Round[]): number {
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
  return tableX + tableWidth + 2 * columnGap;
}

/** The main line on top and the losers' side under it, then the rounds in which the two meet. */
function placeKnockout(sheet: Sheet, rounds: readonly Round[], left: number): void {
  const losers = rounds.filter(({ branch }) => branch === 'losers');
  const meetAt = losers.length > 0 ? rounds.findLastIndex(({ branch }) => branch) + 1 : undefined;
  const mainLine = rounds.slice(0, meetAt).filter(({ branch }) => !branch);
  const xOf = (column: number) => left + column * columnStep;

  const mainBottom = placeBand(sheet, mainLine, left, margin);
  placeBand(sheet, losers, left, mainBottom + bandGap);
  const finalsX = xOf(Math.max(mainLine.length, losers.length));
  for (const [index, round] of rounds.slice(meetAt ?? rounds.length).entries()) {
    const [x, ties] = [finalsX + index * columnStep, sheet.tiesOf(round)];
    sheet.stack(ties, x, margin + roundHeaderHeight, sheet.levelWithFeeders);
    const { y } = boundsOf(ties.map(({ id }) => valueFor(sheet.boxes, id)));
    sheet.addHeader(round, x, y - roundHeaderHeight);
  }
  for (const round of rounds.filter(({ branch }) => branch === 'third-place')) {
    const x = xOf(mainLine.length - 1);
    const final = boundsOf([...sheet.boxes.values()].filter((box) => box.x === x));
    const top = sheet.addHeader(round, x, final.y + final.height + bandGap);
    sheet.stack(sheet.tiesOf(round), x, top);
  }
}

/** A column for each round. Answers with the first free y below them all. */
function placeBand(sheet: Sheet, rounds: readonly Round[], left: number, top: number): number {
  const firstY = top + roundHeaderHeight;
  const columns = rounds.map((round, index) => {
    const x = left + index * columnStep;
    sheet.addHeader(round, x, top);
    return { x, ties: sheet.tiesOf(round) };
  });
  // A play-in feeds a round that others enter directly, so it follows that round and not the reverse.
  const hosts = columns[1]?.ties ?? [];
  const hasPlayIn = hosts.some(({ slots }) => slots.some(({ kind }) => kind === 'entrant'));
  const playIn = hasPlayIn ? columns.shift() : undefined;

  let bottom = firstY;
  for (const [index, { x, ties }] of columns.entries()) {
    const levelOf = index === 0 ? spreadBeside(sheet.tables, ties) : sheet.levelWithFeeders;
    bottom = Math.max(bottom, sheet.stack(ties, x, firstY, levelOf));
  }
  if (!playIn) return bottom;

  const seats = new Map(
    hosts.flatMap(({ id, slots }) =>
      slots.flatMap((slot, index) =>
        slot.kind === 'place' ? [[slot.tie, rowY(valueFor(sheet.boxes, id), index)] as const] : [],
      ),
    ),
  );
  // Its rows, rather than the whole card, are level with the seat.
  const levelOf = ({ id }: Tie) => (seats.get(id) ?? 0) - metrics.tieHeaderHeight / 2;
  const inOrder = playIn.ties.toSorted((first, second) => levelOf(first) - levelOf(second));
  return Math.max(bottom, sheet.stack(inOrder, playIn.x, firstY, levelOf));
}

/** Spaces an opening round evenly along the groups that feed it, if there are any. */
function spreadBeside(tables: ReadonlyMap<string, TableBox>, ties: readonly Tie[]) {
  if (tables.size === 0) return undefined;
  const { y, height } = boundsOf([...tables.values()]);
  return (tie: Tie) => y + ((ties.indexOf(tie) + 0.5) * height) / ties.length;
}
