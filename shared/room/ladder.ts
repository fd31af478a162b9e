import { itemAt, range } from '../collections';
import type { Random } from '../random';
import { averageElo } from '../stats/ratings';

export interface Contender {
  /** Those played, and those under way. */
  readonly matches: number;
  /** How often it has been given each opponent. */
  readonly met: ReadonlyMap<Contender, number>;
}

/** More than any count of matches. */
const outweighs = 2 ** 20;

/**
 * The least played contenders, in drawn seats. One opponent is whoever the first has met least, so
 * that newcomers do not play only each other. With fewer contenders than seats, some take two.
 */
export function nextLineUp<Player extends Contender>(
  contenders: readonly Player[],
  seats: number,
  random: Random,
  isDue: (contender: Player) => boolean,
): Player[] {
  const first = least(contenders.filter(isDue), ({ matches }) => matches, random);
  const chosen = [first];
  const met = (other: Player) => first.met.get(other) ?? 0;
  const cost = (other: Player) =>
    chosen.length === 1
      ? met(other) * outweighs + other.matches
      : other.matches * outweighs + met(other);
  while (chosen.length < Math.min(seats, contenders.length)) {
    const others = contenders.filter((other) => !chosen.includes(other));
    chosen.push(least(others, cost, random));
  }
  return random.shuffled(range(seats).map((seat) => itemAt(chosen, seat % chosen.length)));
}

function least<Item>(items: readonly Item[], cost: (item: Item) => number, random: Random): Item {
  const costs = items.map(cost);
  const lowest = Math.min(...costs);
  const level = items.filter((_, index) => costs[index] === lowest);
  return itemAt(level, random.below(level.length));
}

export interface SoloScore {
  readonly player: number;
  readonly map: number | null;
  readonly score: number;
}

/**
 * Ratings for a game that is played alone, where no two runs share a seed. Each run is held against
 * all the others on its map, and a player's rating is the one that would win that share.
 */
export function rateSoloScores(runs: readonly SoloScore[]): { player: number; elo: number }[] {
  const totals = new Map<number, { points: number; runs: number }>();
  for (const onMap of Map.groupBy(runs, ({ map }) => map).values()) {
    const byScore = [...Map.groupBy(onMap, ({ score }) => score)].toSorted(([a], [b]) => a - b);
    let beaten = 0;
    for (const [, level] of byScore) {
      const share = (beaten + level.length / 2) / onMap.length;
      beaten += level.length;
      for (const { player } of level) {
        // Everyone starts with one draw, so that a single lucky run does not top the ladder.
        const total = totals.get(player) ?? { points: 0.5, runs: 1 };
        totals.set(player, { points: total.points + share, runs: total.runs + 1 });
      }
    }
  }
  return [...totals].map(([player, { points, runs: count }]) => ({
    player,
    elo: averageElo + 400 * Math.log10(points / (count - points)),
  }));
}
