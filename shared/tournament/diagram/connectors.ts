import { valueFor } from '../../collections';
import type { Tie } from '../plan';
import { metrics, middleOf, type Point, type Rectangle, rowY } from './geometry';

const cornerRadius = 10;

/** A line from a tie or a table to the slot that one of its places fills. */
export interface Connector {
  readonly from: string;
  readonly source: 'tie' | 'table';
  readonly to: string;
  readonly slot: number;
  /** A loser's way to the losers' side or to third place. Drawn all at once, these are a tangle. */
  readonly isDrop: boolean;
  /** SVG path data. */
  readonly path: string;
  readonly bounds: Rectangle;
}

type PlacedTie = Rectangle & { readonly tie: Tie };

export function connectorsOf(
  boxes: readonly PlacedTie[],
  tables: ReadonlyMap<string, Rectangle>,
): Connector[] {
  const knockout = new Map(boxes.filter(({ tie }) => !tie.table).map((box) => [box.tie.id, box]));
  return [...knockout.values()].flatMap((box) =>
    box.tie.slots.flatMap((feed, slot): Connector[] => {
      const end = { x: box.x, y: rowY(box, slot) };
      const to = { to: box.tie.id, slot };
      if (feed.kind === 'standing') {
        const table = valueFor(tables, feed.table);
        const start = { x: table.x + table.width, y: rowY(table, feed.place - 1) };
        return [{ from: feed.table, source: 'table', ...to, isDrop: false, ...curve(start, end) }];
      }
      if (feed.kind !== 'place') return [];
      const from = valueFor(knockout, feed.tie);
      const isDrop = feed.place > from.tie.advance && box.tie.resets === undefined;
      const isAbreast = from.y === box.y && from.height === box.height;
      const start = { x: from.x + from.width, y: isAbreast ? end.y : middleOf(from).y };
      // Right angles would run into each other where lines cross.
      const line =
        isDrop || from.tie.advance > 1 ? curve(start, end) : elbow(start, end, laneOf(box, slot));
      return [{ from: feed.tie, source: 'tie', ...to, isDrop, ...line }];
    }),
  );
}

function curve(start: Point, end: Point) {
  const reach = Math.max((end.x - start.x) / 2, metrics.columnGap / 2);
  const handles = `${start.x + reach} ${start.y} ${end.x - reach} ${end.y}`;
  return {
    path: `M${start.x} ${start.y}C${handles} ${end.x} ${end.y}`,
    bounds: around(start, end),
  };
}

/** Where in the gap a line turns. Those to a heat's inner slots turn first, so that none overlap. */
function laneOf({ tie }: PlacedTie, slot: number): number {
  if (tie.slots.length <= 2) return 1 / 2;
  return slot === 0 || slot === tie.slots.length - 1 ? 1 / 3 : 2 / 3;
}

function elbow(start: Point, end: Point, lane: number) {
  const x = Math.round(end.x - metrics.columnGap * lane);
  const radius = Math.min(cornerRadius, Math.abs(end.y - start.y) / 2);
  const turn = Math.sign(end.y - start.y) * radius;
  const path =
    `M${start.x} ${start.y}H${x - radius}Q${x} ${start.y} ${x} ${start.y + turn}` +
    `V${end.y - turn}Q${x} ${end.y} ${x + radius} ${end.y}H${end.x}`;
  return { path, bounds: around(start, end) };
}

function around(start: Point, end: Point): Rectangle {
  return {
    x: Math.min(start.x, end.x) - 1,
    y: Math.min(start.y, end.y) - 1,
    width: Math.abs(end.x - start.x) + 2,
    height: Math.abs(end.y - start.y) + 2,
  };
}
