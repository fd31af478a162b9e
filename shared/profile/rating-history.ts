import { itemAt, valueFor } from '../collections';
import { GrowingRating } from '../stats/growing-rating';
import type { Rating } from '../stats/ratings';
import type { Seats } from '../stats/tally';
import type { RatingPoint } from './profile';

/** A rating's point before its version has been looked up. */
export type Point = Omit<RatingPoint, 'versionTag'>;

/** The rated matches of a game, and what a profile needs to know of them. Players are versions. */
export interface Career {
  readonly seats: Seats;
  readonly ratings: ReadonlyMap<number, Rating>;
  /** By each of the person's versions, its entry. */
  readonly entryOf: ReadonlyMap<number, number>;
}

/** Where in the columns the person's versions sit. */
export function ownSeatsIn({ seats, entryOf }: Career): number[] {
  const own: number[] = [];
  seats.players.forEach((player, seat) => entryOf.has(player) && own.push(seat));
  return own;
}

/** Calls `visit` for each other seat of the same match, with how many seats that match has. */
export function forEachRival(
  { matches }: Seats,
  seat: number,
  visit: (rival: number, size: number) => void,
): void {
  let start = seat;
  let end = seat + 1;
  while (matches[start - 1] === matches[seat]) start--;
  while (matches[end] === matches[seat]) end++;
  for (let rival = start; rival < end; rival++) if (rival !== seat) visit(rival, end - start);
}

/**
 * A point for each day of play. Each entry is stood for by the version that played last that day,
 * and the best of them is taken. Its rating is what its matches so far show, against opponents at
 * their ratings of today: a version never changes, so later matches only tell more about it.
 */
export function ratingHistory(
  { seats, ratings, entryOf }: Career,
  ownSeats: readonly number[],
  times: readonly number[],
  endOfDay: (time: number) => number,
): Point[] {
  const { matches, players, ranks } = seats;
  const versions = new Map(
    [...entryOf].map(([id, entryId]) => [
      id,
      { entryId, rating: new GrowingRating(), matches: 0, latestMatch: -1 },
    ]),
  );
  const points: Point[] = [];
  const playedToday = new Map<number, number>();
  let until = -Infinity;
  const closeDay = () => {
    const candidates = [...playedToday].map(([entryId, versionId]) => {
      const version = valueFor(versions, versionId);
      return { until, entryId, versionId, matches: version.matches, ...version.rating.read() };
    });
    points.push(...bestOf(candidates));
    playedToday.clear();
  };

  // This runs for each of 100,000 matches, where plain indexing is much quicker than `itemAt`.
  const inOrder = times
    .map((_, index) => index)
    .sort((first, second) => (times[first] ?? 0) - (times[second] ?? 0));
  for (const index of inOrder) {
    const seat = ownSeats[index] ?? 0;
    const time = times[index] ?? 0;
    if (time >= until) {
      closeDay();
      until = endOfDay(time);
    }
    const versionId = players[seat] ?? 0;
    const version = versions.get(versionId);
    forEachRival(seats, seat, (rival, size) => {
      const rating = ratings.get(players[rival] ?? 0);
      if (!version || !rating || rating.player === versionId) return;
      // A match of any size is one game, as on the ladder.
      const share = (1 + Math.sign((ranks[rival] ?? 0) - (ranks[seat] ?? 0))) / 2;
      version.rating.add(rating, 1 / (size - 1), share);
      if (version.latestMatch === matches[seat]) return;
      version.latestMatch = matches[seat] ?? 0;
      version.matches++;
      playedToday.set(version.entryId, versionId);
    });
  }
  closeDay();
  return points;
}

/** Runs have no opponents, so a version stands at its rating of today, on each day that it ran. */
export function soloRatingHistory(
  { seats, ratings, entryOf }: Career,
  ownSeats: readonly number[],
  times: readonly number[],
  endOfDay: (time: number) => number,
): Point[] {
  const runCounts = new Map<number, number>();
  const points = ownSeats
    .map((seat, index) => ({ versionId: itemAt(seats.players, seat), time: itemAt(times, index) }))
    .sort((first, second) => first.time - second.time)
    .flatMap(({ versionId, time }) => {
      const rating = ratings.get(versionId);
      if (!rating) return [];
      const matches = (runCounts.get(versionId) ?? 0) + 1;
      runCounts.set(versionId, matches);
      const { elo, standardError } = rating;
      return {
        until: endOfDay(time),
        entryId: valueFor(entryOf, versionId),
        versionId,
        elo,
        standardError,
        matches,
      };
    });
  return [...Map.groupBy(points, ({ until }) => until).values()].flatMap((ofDay) =>
    bestOf([...new Map(ofDay.map((point) => [point.entryId, point])).values()]),
  );
}

function bestOf(points: readonly Point[]): Point[] {
  return points.toSorted((first, second) => second.elo - first.elo).slice(0, 1);
}
