import { itemAt, range } from '../../collections';

/** In order, with the smaller groups first: 13 into 4 makes 3, 3, 3, 4. */
export function splitEvenly<Item>(items: readonly Item[], groupCount: number): Item[][] {
  const size = Math.floor(items.length / groupCount);
  const smallCount = groupCount - (items.length % groupCount);
  const startOf = (group: number) => group * size + Math.max(group - smallCount, 0);
  return range(groupCount).map((group) => items.slice(startOf(group), startOf(group + 1)));
}

/** There and back again, so that groups are of like strength. The smaller ones come first. */
export function dealInSnake<Item>(items: readonly Item[], groupCount: number): Item[][] {
  const groups = range(groupCount).map((): Item[] => []);
  const fullRows = Math.floor(items.length / groupCount);
  for (const [index, item] of items.entries()) {
    const [row, column] = [Math.floor(index / groupCount), index % groupCount];
    const isBackwards = row % 2 === 1 || row === fullRows;
    itemAt(groups, isBackwards ? groupCount - 1 - column : column).push(item);
  }
  return groups;
}

/** One each in turn, so that neighbours are parted. */
export function dealInTurn<Item>(items: readonly Item[], groupCount: number): Item[][] {
  return range(groupCount).map((group) => items.filter((_, index) => index % groupCount === group));
}
