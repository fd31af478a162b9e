import { describe, expect, it } from 'vitest';
import { range, sum } from '@shared/collections';
import { Random } from '@shared/random';
import { shareForElo } from '@shared/stats/estimate';
import { diagonalOfInverse } from '@shared/stats/matrix';
import { averageElo, describeRating, fitRatings, reachOf } from '@shared/stats/ratings';

/** Players 1, 2, 3 … take these ranks. */
const match = (...ranks: number[]) => ranks.map((rank, seat) => ({ player: seat + 1, rank }));
const times = (count: number, ...ranks: number[]) => range(count).map(() => match(...ranks));

describe('ratings', () => {
  it('agree with the Elo formula once there are many games, with ties as half', () => {
    const [first, second] = fitRatings([
      ...times(136, 1, 2),
      ...times(96, 2, 1),
      ...times(111, 1, 1),
    ]);
    expect(first.player).toBe(1);
    expect(first.elo - second.elo).toBeCloseTo(40.7, 0);
    expect(first.matches).toBe(343);
  });

  it('put equal players level, and above the one behind them', () => {
    const [first, second, third] = fitRatings([match(1, 1, 3)]);
    expect(first.elo).toBe(second.elo);
    expect(third.player).toBe(3);
    expect(third.elo).toBeLessThan(averageElo);
  });

  it('stay finite on a clean sweep', () => {
    const [{ elo, standardError }] = fitRatings(times(500, 1, 2));
    expect(elo).toBeGreaterThan(1900);
    expect(elo + standardError).toBeLessThan(2500);
  });

  it('count a match of four as one game for each seat', () => {
    const errorAfter = (matches: ReturnType<typeof times>) => fitRatings(matches)[0].standardError;
    expect(errorAfter(times(10, 1, 1, 1, 1))).toBe(errorAfter(times(10, 1, 1)));
    expect(errorAfter(times(40, 1, 1))).toBeLessThan(errorAfter(times(10, 1, 1)));
  });

  it('stay unsure of two groups that have hardly met, however much each has played', () => {
    const draws = (count: number, ...players: number[]) =>
      range(count).map(() => players.map((player) => ({ player, rank: 1 })));
    const errorWith = (bridges: number) =>
      fitRatings([...draws(500, 1, 2), ...draws(500, 3, 4), ...draws(bridges, 2, 3)])[0]
        .standardError;
    expect(errorWith(1)).toBeGreaterThan(100);
    expect(errorWith(500)).toBeLessThan(20);
  });

  it('have a ± that holds the truth about 19 times in 20', () => {
    const random = new Random(2n);
    const truths = range(200).map((player) => averageElo + 2 * (player - 99.5));
    const matches = range(8000).map(() => {
      const [first, second] = [random.below(200), random.below(200)];
      const isWon = random.below(1000) < 1000 * shareForElo(truths[first] - truths[second]);
      return [
        { player: first, rank: isWon ? 1 : 3 },
        { player: second, rank: 2 },
      ];
    });
    const missed = fitRatings(matches).filter(
      (rating) => Math.abs(rating.elo - truths[rating.player]) > reachOf(rating),
    );
    expect(missed.length).toBeGreaterThan(2);
    expect(missed.length).toBeLessThan(20);
    expect(describeRating({ elo: 1600.4, standardError: 50 })).toBe('1600 ± 98');
  });

  it('take nothing from playing alone or against oneself', () => {
    const mirror = [1, 2].map((rank) => ({ player: 1, rank }));
    expect(fitRatings([match(1), mirror])).toEqual([]);
  });

  it('do not depend on the order of matches or of seats', () => {
    const random = new Random(5n);
    const matches = range(300).map(() =>
      random
        .shuffled(range(12))
        .slice(0, 2 + random.below(3))
        .map((player) => ({ player, rank: 1 + random.below(3) })),
    );
    const ratings = fitRatings(matches);
    const jumbled = random.shuffled(matches).map((seats) => random.shuffled(seats));
    expect(fitRatings(jumbled)).toEqual(ratings);
    expect(sum(ratings.map(({ elo }) => elo)) / 12).toBeCloseTo(averageElo, 1);
  });
});

it('finds the diagonal of an inverse', () => {
  const rows = [
    [2, -1, 0],
    [-1, 2, -1],
    [0, -1, 2],
  ].map((row) => Float64Array.from(row));
  expect(diagonalOfInverse(rows)).toEqual(
    [0.75, 1, 0.75].map((value) => expect.closeTo(value, 12)),
  );
});
