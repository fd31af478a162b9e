import { sum, valueFor } from '../collections';
import {
  eloForShare,
  eloOf,
  estimateShare,
  type Interval,
  type ShareEstimate,
} from '../stats/estimate';
import type { SequentialTest } from '../stats/sequential-test';
import { type SteadyFault, steadyFaultsIn } from './faults';
import { matchesPerBlock, modeOf, type Side, sides } from './plan';
import type { Duel, Sample } from './sample';
import { type Verdict, verdictOn } from './verdict';

/** A set of duels, from new's side. */
export interface Figures {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly rate: ShareEstimate;
  readonly elo: Interval;
  /** Each version's mean points and mean score. */
  readonly means: Readonly<Record<Side, { readonly points: number; readonly score: number }>>;
}

export const aspects = ['opponent', 'map', 'seat'] as const;
export type Aspect = (typeof aspects)[number];

export interface BreakdownRow extends Figures {
  readonly label: string;
}

export interface SeatWarning {
  readonly matchId: number;
  readonly seat: number;
  readonly kind: string;
  readonly count: number;
}

interface WarningRow extends Readonly<Record<Side, WarningCount>> {
  readonly kind: string;
}

interface WarningCount {
  readonly count: number;
  readonly matchIds: readonly number[];
}

export interface ComparisonReport {
  /** Those of the blocks that count. */
  readonly matches: number;
  readonly blocks: number;
  readonly differentBlocks: number;
  readonly ending: Sample['ending'];
  readonly test: SequentialTest | null;
  readonly overall: Figures;
  readonly faults: readonly SteadyFault[];
  readonly verdict: Verdict;
  readonly breakdowns: Readonly<Record<Aspect, readonly BreakdownRow[]>>;
  /** The commonest first. */
  readonly warnings: readonly WarningRow[];
  readonly duels: readonly Duel[];
}

/** The row of a breakdown that a duel belongs in, or null where its game has no such thing. */
export function labelOf(duel: Duel, aspect: Aspect): string | null {
  if (aspect !== 'seat') return duel[aspect];
  return duel.opponent === null ? null : `Seat ${duel.seat + 1}`;
}

export function reportOn(sample: Sample, warnings: readonly SeatWarning[]): ComparisonReport {
  const { plan, blocks, ending, test } = sample;
  const duels = blocks.flatMap((block) => block.duels);
  const courses = new Map(blocks.map(({ course }, number) => [number, course]));
  const measure = (chosen: readonly Duel[]) => figuresOf(chosen, courses, modeOf(plan) === 'field');
  const breakDown = (aspect: Aspect) =>
    [...Map.groupBy(duels, (duel) => labelOf(duel, aspect))].flatMap(([label, chosen]) =>
      label === null ? [] : [{ label, ...measure(chosen) }],
    );
  const evidence = {
    overall: measure(duels),
    differentBlocks: new Set(courses.values()).size,
    faults: steadyFaultsIn(duels),
  };
  return {
    matches: blocks.length * matchesPerBlock(plan),
    blocks: blocks.length,
    ending,
    test,
    ...evidence,
    verdict: verdictOn(sample, evidence),
    breakdowns: { opponent: breakDown('opponent'), map: breakDown('map'), seat: breakDown('seat') },
    warnings: countWarnings(duels, warnings),
    duels,
  };
}

function mean(values: readonly number[]): number {
  return values.length > 0 ? sum(values) / values.length : 0;
}

function figuresOf(
  duels: readonly Duel[],
  courses: ReadonlyMap<number, string>,
  isAgainstField: boolean,
): Figures {
  const byBlock = Map.groupBy(duels, ({ block }) => block);
  const rate = estimateShare(
    [...byBlock.values()].map((block) => mean(block.map(({ share }) => share))),
    new Set([...byBlock.keys()].map((block) => valueFor(courses, block))).size,
  );
  const meansOf = (side: Side) => ({
    points: mean(duels.map((duel) => duel[side].points)),
    score: mean(duels.map((duel) => duel[side].score)),
  });
  const means = { new: meansOf('new'), old: meansOf('old') };
  return {
    wins: duels.filter(({ share }) => share > 0.5).length,
    draws: duels.filter(({ share }) => share === 0.5).length,
    losses: duels.filter(({ share }) => share < 0.5).length,
    rate,
    elo: isAgainstField ? gapAgainstField(rate, means, duels.length) : eloOf(rate),
    means,
  };
}

/** The gap between the two versions' performances, either side of their average. */
function gapAgainstField(rate: ShareEstimate, means: Figures['means'], matches: number): Interval {
  const middle = (means.new.points + means.old.points) / 2;
  const gapFor = (share: number) =>
    eloForShare(middle + (share - 0.5)) - eloForShare(middle - (share - 0.5));
  const { low, high } = eloOf(rate, gapFor);
  // A version that swept the field, or was swept, is rated as if one more game had been drawn.
  const spare = 0.5 / (matches + 1);
  const performance = (side: Side) =>
    eloForShare(Math.min(Math.max(means[side].points, spare), 1 - spare));
  return {
    value: Math.min(Math.max(performance('new') - performance('old'), low), high),
    low,
    high,
  };
}

function countWarnings(duels: readonly Duel[], warnings: readonly SeatWarning[]): WarningRow[] {
  const sideAt = new Map<string, Side>();
  for (const duel of duels) {
    for (const side of sides) sideAt.set(`${duel[side].matchId} ${duel[side].seat}`, side);
  }
  const rows = [...Map.groupBy(warnings, ({ kind }) => kind)].map(([kind, ofKind]) => {
    const countFor = (side: Side) => {
      const own = ofKind.filter(({ matchId, seat }) => sideAt.get(`${matchId} ${seat}`) === side);
      return {
        count: sum(own.map(({ count }) => count)),
        matchIds: own.map(({ matchId }) => matchId),
      };
    };
    return { kind, new: countFor('new'), old: countFor('old') };
  });
  const total = (row: WarningRow) => row.new.count + row.old.count;
  return rows
    .filter((row) => total(row) > 0)
    .toSorted(
      (first, second) => total(second) - total(first) || (first.kind < second.kind ? -1 : 1),
    );
}
