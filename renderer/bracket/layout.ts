import { sum, valueFor } from '@shared/collections';
import type { Draw, Round, Tie } from '@shared/tournament/plan';

/** In the diagram's own units, which are pixels at 100%. */
export const metrics = {
  tieWidth: 250,
  tieHeaderHeight: 28,
  slotHeight: 32,
  columnGap: 76,
  tieGap: 14,
  roundHeaderHeight: 30,
  margin: 18,
} as const;

export interface TieBox {
  readonly tie: Tie;
  readonly x: number;
  readonly y: number;
  readonly height: number;
}

/** A line from a tie to the slot that one of its places fills. */
export interface Connector {
  readonly from: string;
  readonly to: string;
  readonly slot: number;
  /** SVG path data. */
  readonly path: string;
}

export interface BracketLayout {
  readonly width: number;
  readonly height: number;
  readonly columns: readonly { readonly round: Round; readonly x: number }[];
  readonly boxes: readonly TieBox[];
  readonly connectors: readonly Connector[];
}

/** A column for each round. A tie sits level with those that feed it, where there is room. */
export function layOutBracket({ rounds, ties }: Draw): BracketLayout {
  const { margin, tieWidth, columnGap, tieGap, roundHeaderHeight } = metrics;
  const columns = rounds.map((round, index) => ({
    round,
    x: margin + index * (tieWidth + columnGap),
  }));
  const columnX = new Map(columns.map(({ round, x }) => [round.id, x]));
  const firstFreeY = new Map(rounds.map(({ id }) => [id, margin + roundHeaderHeight]));
  const boxes = new Map<string, TieBox>();
  const connectors: Connector[] = [];

  for (const tie of ties) {
    const feeders = tie.slots.flatMap((source, slot) =>
      source.kind === 'place' ? [{ slot, box: valueFor(boxes, source.tie) }] : [],
    );
    const height = metrics.tieHeaderHeight + tie.slots.length * metrics.slotHeight;
    const level = sum(feeders.map(({ box }) => middleOf(box))) / Math.max(feeders.length, 1);
    const y = Math.max(level - height / 2, valueFor(firstFreeY, tie.round));
    const box = { tie, x: valueFor(columnX, tie.round), y, height };
    boxes.set(tie.id, box);
    firstFreeY.set(tie.round, y + height + tieGap);
    connectors.push(...feeders.map((feeder) => connect(feeder.box, box, feeder.slot)));
  }

  return {
    width: 2 * margin + rounds.length * (tieWidth + columnGap) - columnGap,
    height: Math.max(...firstFreeY.values()) - tieGap + margin,
    columns,
    boxes: [...boxes.values()],
    connectors,
  };
}

function middleOf({ y, height }: TieBox): number {
  return y + height / 2;
}

function connect(from: TieBox, to: TieBox, slot: number): Connector {
  const [startX, startY] = [from.x + metrics.tieWidth, middleOf(from)];
  const endY = to.y + metrics.tieHeaderHeight + (slot + 0.5) * metrics.slotHeight;
  const bendX = to.x - metrics.columnGap / 2;
  const path = `M${startX} ${startY}C${bendX} ${startY} ${bendX} ${endY} ${to.x} ${endY}`;
  return { from: from.tie.id, to: to.tie.id, slot, path };
}
