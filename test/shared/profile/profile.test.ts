import { expect, it } from 'vitest';
import { range } from '@shared/collections';
import { describeMeetings } from '@shared/profile/describe-meetings';
import { ownSeatsIn, ratingHistory } from '@shared/profile/rating-history';
import { Random } from '@shared/random';
import { fitRatings } from '@shared/stats/ratings';
import { seatsOf } from '@shared/stats/tally';

it.each([
  [0, 0, 0, 'First meeting'],
  [1, 0, 0, 'Second meeting, one win for Ana'],
  [1, 0, 1, 'Third meeting, one win each'],
  [0, 2, 0, 'Third meeting, two draws'],
  [0, 1, 2, 'Fourth meeting, two wins for Ben and one draw'],
  [3, 0, 1, 'Fifth meeting, Ana leads 3–1'],
  [11, 0, 11, '23rd meeting, 11 wins each'],
])('words a record of %i–%i–%i', (won, drawn, lost, words) => {
  expect(describeMeetings({ won, drawn, lost }, 'Ana', 'Ben')).toBe(words);
});

/** Versions 11 and 12 are the person's, and time is counted in hours. */
function historyOf(matches: { hour: number; versions: number[]; ranks: number[] }[]) {
  const placings = matches.map(({ versions, ranks }) =>
    versions.map((player, seat) => ({ player, rank: ranks[seat]! })),
  );
  const ratings = new Map(fitRatings(placings).map((rating) => [rating.player, rating]));
  const entryOf = new Map([11, 12].map((versionId) => [versionId, 1]));
  const career = { seats: seatsOf(placings), ratings, entryOf };
  const own = ownSeatsIn(career);
  const times = own.map((seat) => matches[career.seats.matches[seat]!]!.hour);
  const points = ratingHistory(career, own, times, (hour) => hour - (hour % 24) + 24);
  return { ratings, points };
}

it('ends a rating’s history at the rating that the ladder gives', () => {
  const random = Random.forPurpose('1', 'history');
  const { ratings, points } = historyOf(
    range(120).map((hour) => {
      const versions = random.shuffled([11, 21, 31, 41, 51]).slice(0, 2 + random.below(3));
      return { hour, versions, ranks: versions.map((id) => 1 + random.below(id)) };
    }),
  );
  const { elo, matches } = ratings.get(11)!;
  expect(points.map(({ until }) => until)).toEqual([24, 48, 72, 96, 120]);
  expect(points.at(-1)).toMatchObject({ elo: expect.closeTo(elo, 1), matches });
  expect(points[0]!.standardError).toBeGreaterThan(points.at(-1)!.standardError);
});

it('rates each day by the version that played last, and by no later match', () => {
  const { points } = historyOf([
    { hour: 1, versions: [11, 21], ranks: [2, 1] },
    { hour: 25, versions: [11, 21], ranks: [2, 1] },
    { hour: 26, versions: [12, 21], ranks: [1, 2] },
    { hour: 50, versions: [12, 21], ranks: [1, 2] },
  ]);
  expect(points.map(({ versionId, matches }) => [versionId, matches])).toEqual([
    [11, 1],
    [12, 1],
    [12, 2],
  ]);
  const elos = points.map(({ elo }) => elo);
  expect(elos).toEqual(elos.toSorted((first, second) => first - second));
});
