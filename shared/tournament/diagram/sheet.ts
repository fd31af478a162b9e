import { sum } from '../../collections';
import type { Round, Table, Tie } from '../plan';
import { heightOfRows, type Metrics, middleOf, type Rectangle } from './geometry';

export interface TieBox extends Rectangle {
  readonly tie: Tie;
}

export interface TableBox extends Rectangle {
  readonly table: Table;
  /** Above 1 where the ties are too many to read, so that their table still can be read. */
  readonly magnification: number;
}

/** The header of a round, which stands above its ties. */
export interface Column extends Rectangle {
  readonly round: Round;
}

/** What has been placed so far. */
export class Sheet {
  readonly columns: Column[] = [];
  readonly boxes = new Map<string, TieBox>();
  readonly tables = new Map<string, TableBox>();

  constructor(
    private readonly tiesByRound: ReadonlyMap<string, readonly Tie[]>,
    readonly metrics: Metrics,
  ) {}

  tiesOf({ id }: Round): readonly Tie[] {
    return this.tiesByRound.get(id) ?? [];
  }

  /** Answers, as the next two do, with the first free y below. */
  addHeader(round: Round, x: number, y: number): number {
    const { tieWidth, roundHeaderHeight } = this.metrics;
    this.columns.push({ round, x, y, width: tieWidth, height: roundHeaderHeight });
    return y + roundHeaderHeight;
  }

  addTable(table: Table, x: number, y: number, magnification = 1): number {
    const width = this.metrics.tableWidth * magnification;
    const height = heightOfRows(table.entrants.length, this.metrics) * magnification;
    this.tables.set(table.id, { table, x, y, width, height, magnification });
    return y + height + this.metrics.tieGap;
  }

  /** One under another, each with its middle at `levelOf` where there is room. */
  stack(ties: readonly Tie[], x: number, top: number, levelOf = (_tie: Tie) => 0): number {
    const { tieWidth, tieGap } = this.metrics;
    let free = top;
    for (const tie of ties) {
      const height = heightOfRows(tie.slots.length, this.metrics);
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
