import { itemAt } from '../collections';
import type { Random } from '../random';
import { averageElo, type Rating } from '../stats/ratings';

/** An opponent is drawn from this many of the nearest in rating. */
const neighbours = 3;

/**
 * The pairs whose results would tell most: players in turn from the least certain, each against
 * someone close in rating. Needs at least two players.
 */
export function pairForLadder(
  players: readonly number[],
  ratings: readonly Rating[],
  random: Random,
): [number, number][] {
  const rated = new Map(ratings.map((rating) => [rating.player, rating]));
  const doubt = (player: number) => rated.get(player)?.standardError ?? Number.MAX_VALUE;
  const elo = (player: number) => rated.get(player)?.elo ?? averageElo;
  const drawn = random.shuffled(players);
  return drawn
    .toSorted((first, second) => doubt(second) - doubt(first))
    .slice(0, Math.ceil(players.length / 2))
    .map((player) => {
      const gap = (other: number) => Math.abs(elo(other) - elo(player));
      const nearest = random
        .shuffled(drawn.filter((other) => other !== player))
        .toSorted((first, second) => gap(first) - gap(second))
        .slice(0, neighbours);
      return [player, itemAt(nearest, random.below(nearest.length))];
    });
}
