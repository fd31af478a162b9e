import { itemAt, range } from '../collections';
import type { Game } from '../games/game';
import { seatsInDuel } from '../games/seats';
import { deriveSeed } from '../games/seeds';
import type { Settings } from '../games/settings';
import { counted } from '../words';
import { standardMarginElo } from './limits';

export interface Contender {
  readonly versionId: number;
  /** Unique within the comparison: it names the version where an entry plays twice. */
  readonly label: string;
  readonly name: string;
  readonly author: string;
}

export type Side = 'new' | 'old';

/** Everything that a comparison will play. A block is all the matches on one seed and one map. */
export interface ComparisonPlan extends Readonly<Record<Side, Contender>> {
  readonly game: Game;
  readonly seed: string;
  readonly settings: Settings;
  readonly timeLimitMs: number | null;
  /** With none, new plays old. Otherwise each of them plays each of these. */
  readonly field: readonly Contender[];
  /** Blocks take them in turn. None for a game whose world grows from the seed. */
  readonly maps: readonly { readonly versionId: number; readonly name: string }[];
  readonly blocks: number;
  /** The Elo difference that the sequential test looks for. Null plays every block. */
  readonly marginElo: number | null;
}

export type Mode = 'head-to-head' | 'field' | 'solo';

/** What the number of matches depends on. */
interface Shape {
  readonly game: Game;
  readonly field: readonly unknown[];
}

/** One match of a block. `side` is the version whose result it measures, and `seat` is its seat. */
export interface Slot {
  readonly side: Side;
  readonly seat: number;
  readonly opponent: Contender | null;
}

const seats = [0, 1];
export const sides = ['new', 'old'] as const;

export function modeOf({ game, field }: Shape): Mode {
  if (game.seats.max === 1) return 'solo';
  return field.length > 0 ? 'field' : 'head-to-head';
}

export function matchesPerBlock(shape: Shape): number {
  return modeOf(shape) === 'field' ? sides.length * seats.length * shape.field.length : 2;
}

export function plannedMatches(plan: Shape & { readonly blocks: number }): number {
  return plan.blocks * matchesPerBlock(plan);
}

/** The smallest gap, in Elo, that counts as a difference. */
export function marginOf({ marginElo }: ComparisonPlan): number {
  return marginElo ?? standardMarginElo;
}

/** A lead over the field moves a duel's share half as far as a lead over each other would. */
export function marginOfDuels(plan: ComparisonPlan): number {
  return modeOf(plan) === 'field' ? marginOf(plan) / 2 : marginOf(plan);
}

export function versionIdsOf(plan: ComparisonPlan): number[] {
  return [plan.new, plan.old, ...plan.field].map(({ versionId }) => versionId);
}

/** Where both versions play, old's match comes straight after new's. */
export function slotsOf(plan: ComparisonPlan): Slot[] {
  switch (modeOf(plan)) {
    case 'solo':
      return sides.map((side) => ({ side, seat: 0, opponent: null }));
    case 'head-to-head':
      return seats.map((seat) => ({ side: 'new', seat, opponent: plan.old }));
    case 'field':
      return plan.field.flatMap((opponent) =>
        seats.flatMap((seat) => sides.map((side) => ({ side, seat, opponent }))),
      );
  }
}

/** Only the first two seats are compared. Any more that the game needs are filled with copies. */
export function lineUpOf(plan: ComparisonPlan, { side, seat, opponent }: Slot): Contender[] {
  if (!opponent) return [plan[side]];
  const isOwn = (each: number) => (plan.field.length > 0 ? each : each % 2) === seat;
  return range(seatsInDuel(plan.game)).map((each) => (isOwn(each) ? plan[side] : opponent));
}

export function groundOf({ game, seed, maps }: ComparisonPlan, block: number) {
  return {
    seed: deriveSeed(game.seeds, seed, `comparison ${block}`),
    map: maps.length > 0 ? itemAt(maps, block % maps.length) : null,
  };
}

/** "20 seeds × 2 seats × 3 maps = 120 matches". */
export function describeSize(
  plan: Shape & { readonly blocks: number; readonly maps: readonly unknown[] },
): string {
  const mode = modeOf(plan);
  const maps = plan.maps.length;
  const isEven = maps > 0 && plan.blocks % maps === 0;
  const factors = [
    counted(isEven ? plan.blocks / maps : plan.blocks, 'seed'),
    mode !== 'solo' && '2 seats',
    isEven && counted(maps, 'map'),
    mode === 'field' && counted(plan.field.length, 'opponent'),
    mode !== 'head-to-head' && '2 versions',
  ];
  const total = counted(plannedMatches(plan), 'match', 'matches');
  const turns =
    maps > 0 && !isEven ? `, on ${counted(Math.min(maps, plan.blocks), 'map')} in turn` : '';
  const { min } = plan.game.seats;
  const copies = min > 2 ? `, with copies to fill ${min} seats` : '';
  return `${factors.filter(Boolean).join(' × ')} = ${total}${turns}${copies}`;
}
