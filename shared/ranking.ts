import { itemAt } from './collections';

/** What a competitor has to show for itself: most important figure first, higher is better. */
export type Merit = readonly number[];

/** Sorts the better merit first. */
export function compareMerits(first: Merit, second: Merit): number {
  for (const [index, value] of first.entries()) {
    const other = second[index] ?? 0;
    if (value !== other) return value > other ? -1 : 1;
  }
  return 0;
}

/** A rank for each merit, in the order given. Equals share a rank: 1, 2, 2, 4. */
export function rankByMerit(merits: readonly Merit[]): number[] {
  const sorted = merits
    .map((merit, index) => ({ merit, index }))
    .sort((first, second) => compareMerits(first.merit, second.merit));
  const ranks = merits.map(() => 1);
  for (let position = 1; position < sorted.length; position++) {
    const [above, current] = [itemAt(sorted, position - 1), itemAt(sorted, position)];
    const isLevel = compareMerits(above.merit, current.merit) === 0;
    ranks[current.index] = isLevel ? itemAt(ranks, above.index) : position + 1;
  }
  return ranks;
}
