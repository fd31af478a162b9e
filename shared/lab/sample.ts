import { itemAt, range, sum } from '../collections';
import type { Status } from '../records/result';
import { type SequentialTest, testSequentially } from '../stats/sequential-test';
import {
  type ComparisonPlan,
  groundOf,
  marginOfDuels,
  type Mode,
  modeOf,
  type Slot,
  slotsOf,
} from './plan';

export interface LabMatch {
  /** Its place in the plan: the blocks in order, and each block's slots in order. */
  readonly position: number;
  readonly matchId: number;
  /** The same for two matches only if they went move for move alike. */
  readonly course: string;
  readonly players: readonly { readonly rank: number; readonly score: number }[];
  /** By seat. */
  readonly statuses: readonly Status[];
}

/** How one version did in one match. */
export interface Showing {
  readonly matchId: number;
  readonly seat: number;
  readonly status: Status;
  readonly score: number;
  /** 1 for a win, a half for a draw. */
  readonly points: number;
}

/** New against old, once: a match between them, or a match each in the very same conditions. */
export interface Duel {
  readonly block: number;
  readonly seed: string;
  readonly map: string | null;
  readonly opponent: string | null;
  /** New's seat. */
  readonly seat: number;
  readonly new: Showing;
  readonly old: Showing;
  /** From 0 to 1. Above a half, new did better. */
  readonly share: number;
}

export interface Block {
  readonly duels: readonly Duel[];
  readonly share: number;
  readonly course: string;
}

/** After this many blocks in a row, and one for each map, that repeat others, no more will differ. */
const mostRepeats = 12;

/**
 * The blocks that count. They are taken in the plan's order and only when whole, so that where a
 * comparison stops never depends on which match finished first.
 */
export class Sample {
  readonly blocks: Block[] = [];
  /** Null unless the plan may stop early. */
  test: SequentialTest | null = null;
  private readonly mode: Mode;
  private readonly slots: readonly Slot[];
  private readonly matches = new Map<number, LabMatch>();
  private readonly courses = new Set<string>();
  /** Blocks by share, from 0 to 1 in the smallest steps that a block can take. */
  private readonly counts: number[];
  private repeats = 0;

  constructor(
    readonly plan: ComparisonPlan,
    matches: readonly LabMatch[],
  ) {
    this.mode = modeOf(plan);
    this.slots = slotsOf(plan);
    const steps = this.mode === 'solo' ? 2 : 2 * this.slots.length;
    this.counts = range(steps + 1).map(() => 0);
    for (const match of matches) this.add(match);
  }

  /** Why it is over, or null while it is not. */
  get ending(): 'test' | 'repeats' | 'played-out' | null {
    const { blocks, maps, marginElo } = this.plan;
    if (this.test?.decision && this.blocks.length >= Math.min(maps.length, blocks)) return 'test';
    if (this.blocks.length === blocks) return 'played-out';
    return marginElo !== null && this.repeats >= mostRepeats + maps.length ? 'repeats' : null;
  }

  has(position: number): boolean {
    return this.matches.has(position);
  }

  add(match: LabMatch): void {
    this.matches.set(match.position, match);
    while (this.ending === null) {
      const first = this.blocks.length * this.slots.length;
      const played = this.slots.flatMap((_, slot) => this.matches.get(first + slot) ?? []);
      if (played.length < this.slots.length) return;
      this.count(this.blockOf(played));
    }
  }

  private count(block: Block): void {
    this.blocks.push(block);
    this.repeats = this.courses.has(block.course) ? this.repeats + 1 : 0;
    this.courses.add(block.course);
    const bin = Math.round(block.share * (this.counts.length - 1));
    this.counts[bin] = itemAt(this.counts, bin) + 1;

    if (this.plan.marginElo === null) return;
    // A repeat shows how often an outcome comes up, but adds nothing to the weight of evidence.
    const weight = this.courses.size / this.blocks.length;
    this.test = testSequentially(
      this.counts.map((count) => count * weight),
      marginOfDuels(this.plan),
    );
  }

  private blockOf(played: readonly LabMatch[]): Block {
    const block = this.blocks.length;
    const { seed, map } = groundOf(this.plan, block);
    const duels = this.slots.flatMap(({ side, seat, opponent }, slot): Duel[] => {
      if (side === 'old') return [];
      const own = showingOf(itemAt(played, slot), seat);
      const other =
        this.mode === 'head-to-head'
          ? showingOf(itemAt(played, slot), 1 - seat)
          : showingOf(itemAt(played, slot + 1), seat);
      const lead =
        this.mode === 'solo' ? Math.sign(own.score - other.score) : own.points - other.points;
      const conditions = { block, seed, map: map?.name ?? null, opponent: opponent?.label ?? null };
      return [{ ...conditions, seat, new: own, old: other, share: (1 + lead) / 2 }];
    });
    return {
      duels,
      share: sum(duels.map(({ share }) => share)) / duels.length,
      course: [map?.versionId, ...played.map(({ course }) => course)].join(),
    };
  }
}

function showingOf({ matchId, players, statuses }: LabMatch, seat: number): Showing {
  const { rank, score } = itemAt(players, seat);
  const rival = players[1 - seat]?.rank ?? rank;
  const points = (1 + Math.sign(rival - rank)) / 2;
  return { matchId, seat, status: itemAt(statuses, seat), score, points };
}
