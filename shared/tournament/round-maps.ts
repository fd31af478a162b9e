import { itemAt, range, valueFor } from '../collections';
import { compareMerits } from '../ranking';
import { hasFirstDraw, type Plan, type PlanMap, type Round } from './plan';

type Programme = Pick<Plan, 'maps' | 'rounds'>;

/** Every round asks, and a round robin can have a thousand. */
const knownKept = new WeakMap<Programme['rounds'], readonly number[]>();

/** The positions in the pool that some round keeps for itself. */
export function keptPositions({ rounds }: Programme): readonly number[] {
  let kept = knownKept.get(rounds);
  if (!kept) {
    const all = rounds.filter(({ keepsMaps }) => keepsMaps).flatMap(({ maps = [] }) => maps);
    kept = [...new Set(all)].sort((first, second) => first - second);
    knownKept.set(rounds, kept);
  }
  return kept;
}

/** The positions in the pool that a round is played on. */
export function positionsOf(plan: Programme, round: Round): readonly number[] {
  const kept = keptPositions(plan);
  const chosen = round.maps ?? range(plan.maps.length);
  return round.keepsMaps ? chosen : chosen.filter((position) => !kept.includes(position));
}

export function mapsOf(plan: Programme, round: Round): readonly PlanMap[] {
  return positionsOf(plan, round).map((position) => itemAt(plan.maps, position));
}

/** A plan never changes, and each of its fixtures asks. */
const knownOrders = new WeakMap<Plan, ReadonlyMap<string, readonly number[]>>();

/** The map for a tie's block of matches, or null in a game without maps. */
export function mapForBlock(plan: Plan, round: Round, block: number): PlanMap | null {
  if (plan.maps.length === 0) return null;
  const orders = knownOrders.get(plan) ?? ordersOfPlay(plan);
  knownOrders.set(plan, orders);
  const order = valueFor(orders, round.id);
  return itemAt(plan.maps, itemAt(order, block % order.length));
}

/** By round: its positions, starting from the one that it opens on. */
function ordersOfPlay(plan: Plan): Map<string, readonly number[]> {
  const openingOf = hasFirstDraw(plan) ? openingByNumber(plan) : variedOpenings(plan);
  return new Map(
    plan.rounds.map((round) => {
      const positions = positionsOf(plan, round);
      const start = openingOf(round, positions);
      return [round.id, [...positions.slice(start), ...positions.slice(0, start)]];
    }),
  );
}

/** Gives the index in `positions` that a round opens on. It is asked of each round in turn. */
type Opening = (round: Round, positions: readonly number[]) => number;

function openingByNumber({ rounds }: Plan): Opening {
  return (round, positions) => (round.maps ? 0 : rounds.indexOf(round) % positions.length);
}

/**
 * Each side of the bracket goes through the maps on its own. A round avoids the opening of the round
 * before it on that side, and then those of the rounds that its entrants come from.
 */
function variedOpenings(plan: Plan): Opening {
  const feeders = feedingRounds(plan);
  const openings = new Map<string, number>();
  const sides = new Map<Round['branch'], number[]>();
  return ({ id, branch }, positions) => {
    const earlier = sides.get(branch) ?? [];
    const justPlayed = [...(feeders.get(id) ?? [])].map((feeder) => openings.get(feeder));
    const meritOf = (position: number) => [
      Number(position !== earlier.at(-1)),
      Number(!justPlayed.includes(position)),
      -earlier.lastIndexOf(position),
    ];
    const best = positions.reduce((first, second) =>
      compareMerits(meritOf(first), meritOf(second)) <= 0 ? first : second,
    );
    openings.set(id, best);
    sides.set(branch, [...earlier.filter((position) => position !== best), best]);
    return positions.indexOf(best);
  };
}

/** By round: the rounds whose ties send entrants to it. */
function feedingRounds({ ties }: Plan): Map<string, Set<string>> {
  const knockout = ties.filter(({ table }) => table === undefined);
  const roundOf = new Map(knockout.map(({ id, round }) => [id, round]));
  const feeders = new Map<string, Set<string>>();
  for (const { round, slots } of knockout) {
    for (const slot of slots) {
      const feeder = slot.kind === 'place' && roundOf.get(slot.tie);
      if (feeder) feeders.set(round, (feeders.get(round) ?? new Set()).add(feeder));
    }
  }
  return feeders;
}
