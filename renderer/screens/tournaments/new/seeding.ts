import type { EntryRecord } from '@shared/records/entries';
import { Random } from '@shared/random';
import { averageElo, type Rating } from '@shared/stats/ratings';
import type { Seeding } from './draft';

export type Ratings = ReadonlyMap<number, Rating>;

/** By hand, the order stays as it is. An entry with no rating is taken to be average. */
export function seeded(lineUp: readonly EntryRecord[], seeding: Seeding, ratings: Ratings) {
  const eloOf = ({ id }: EntryRecord) => ratings.get(id)?.elo ?? averageElo;
  switch (seeding) {
    case 'submission':
      return lineUp.toSorted((first, second) => first.id - second.id);
    case 'rating':
      return lineUp.toSorted(
        (first, second) => eloOf(second) - eloOf(first) || first.id - second.id,
      );
    case 'shuffle':
      return new Random(BigInt(Math.floor(Math.random() * 2 ** 53))).shuffled(lineUp);
    case 'hand':
      return lineUp;
  }
}
