import { valueFor } from '../../collections';
import type { Bracket } from '../bracket';
import type { Tie } from '../plan';
import { boundsOf, type Metrics, type Point, type Rectangle, rowY } from './geometry';

const cornerRadius = 10;

/** A line from a tie or a table to the slot that one of its places fills. */
export interface Connector {
  readonly from: string;
  readonly source: 'tie' | 'table';
  readonly to: string;
  readonly slot: number;
  /**
   * A way down: to the losers' side, to third place, or to a knockout under its groups. Drawn all
   * at once, these are a tangle.
   */
  readonly isDrop: boolean;
  /** The card that it leaves. */
  readonly card: Rectangle;
  /** The row that it leaves while nobody has taken it, which may be between two. */
  readonly openRow: number;
  readonly end: Point;
  /** Where in the gap it turns at right angles. Null for a curve. */
  readonly lane: number | null;
  /** Whichever row it leaves. */
  readonly bounds: Rectangle;
  readonly metrics: Metrics;
}

type Route = Pick<Connector, 'isDrop' | 'openRow' | 'lane'>;
type PlacedTie = Rectangle & { readonly tie: Tie };

export function connectorsOf(
  boxes: readonly PlacedTie[],
  tables: ReadonlyMap<string, Rectangle>,
  metrics: Metrics,
): Connector[] {
  // In bracket order, a tie comes after all that feed it.
  const earlier = new Map<string, PlacedTie>();
  const connectors: Connector[] = [];
  const first = boxes.find(({ tie }) => !tie.table);
  const isUnderTables = [...tables.values()].some(({ x }) => first && x > first.x);
  for (const box of boxes) {
    const { id: to, slots, table, resets } = box.tie;
    if (table) continue;
    earlier.set(to, box);
    slots.forEach((feed, slot) => {
      if (feed.kind !== 'standing' && feed.kind !== 'place') return;
      const end = { x: box.x, y: rowY(box, slot, metrics) };
      const add = (from: string, card: Rectangle, route: Route) => {
        const source = feed.kind === 'place' ? 'tie' : 'table';
        const bounds = boundsOf([card, { x: end.x, y: end.y - 1, width: 1, height: 2 }]);
        const { isDrop, openRow, lane } = route;
        connectors.push({
          from,
          source,
          to,
          slot,
          isDrop,
          card,
          openRow,
          end,
          lane,
          bounds,
          metrics,
        });
      };
      if (feed.kind === 'standing') {
        const card = valueFor(tables, feed.table);
        return add(feed.table, card, {
          isDrop: isUnderTables,
          openRow: feed.place - 1,
          lane: null,
        });
      }
      const from = valueFor(earlier, feed.tie);
      const isReset = resets !== undefined;
      const isDrop = feed.place > from.tie.advance && !isReset;
      const isAbreast = from.y === box.y && from.height === box.height;
      const openRow = isAbreast ? slot : (from.tie.slots.length - 1) / 2;
      // Right angles would run into each other where lines cross.
      const lane = isDrop || isReset || from.tie.advance > 1 ? null : laneOf(box, slot);
      add(feed.tie, from, { isDrop, openRow, lane });
    });
  }
  return connectors;
}

/** SVG path data. Once somebody has taken a line, it leaves from their row. */
export function traceConnector(bracket: Bracket, connector: Connector): string {
  const { from, source, to, slot, card, openRow, end, lane, metrics } = connector;
  const taker = bracket.tie(to).occupants[slot];
  const row =
    source === 'tie' && typeof taker === 'number' ? bracket.tie(from).occupants.indexOf(taker) : -1;
  const start = { x: card.x + card.width, y: rowY(card, row === -1 ? openRow : row, metrics) };
  return lane === null ? curve(start, end, metrics) : elbow(start, end, lane, metrics);
}

function curve(start: Point, end: Point, metrics: Metrics): string {
  const reach = Math.max((end.x - start.x) / 2, metrics.columnGap / 2);
  const handles = `${start.x + reach} ${start.y} ${end.x - reach} ${end.y}`;
  return `M${start.x} ${start.y}C${handles} ${end.x} ${end.y}`;
}

/** Lines to a heat's inner slots turn first, so that none overlap. */
function laneOf({ tie }: PlacedTie, slot: number): number {
  if (tie.slots.length <= 2) return 1 / 2;
  return slot === 0 || slot === tie.slots.length - 1 ? 1 / 3 : 2 / 3;
}

function elbow(start: Point, end: Point, lane: number, metrics: Metrics): string {
  const x = Math.round(end.x - metrics.columnGap * lane);
  const radius = Math.min(cornerRadius, metrics.columnGap / 3, Math.abs(end.y - start.y) / 2);
  const turn = Math.sign(end.y - start.y) * radius;
  return (
    `M${start.x} ${start.y}H${x - radius}Q${x} ${start.y} ${x} ${start.y + turn}` +
    `V${end.y - turn}Q${x} ${end.y} ${x + radius} ${end.y}H${end.x}`
  );
}
