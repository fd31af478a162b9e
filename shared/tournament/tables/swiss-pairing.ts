// oxlint-disable-next-line typescript/triple-slash-reference -- every project that imports this needs it
/// <reference path="./edmonds-blossom-fixed.d.ts" />
import blossom from 'edmonds-blossom-fixed';
import { itemAt, range } from '../../collections';
import type { TableRow } from '../log';
import type { Occupant } from '../plan';
import type { TieState } from '../tie-state';

/** How far down the table an opponent is looked for at first. Matching all of 1,024 is slow. */
const firstReach = 12;
const smallestSection = 64;

/** Positions in the table, from the first up to but not including the second. */
type Section = readonly [start: number, end: number];

/** Each is worse than any amount of the one after it. */
const costs = { secondBye: 2 ** 46, rematch: 2 ** 36, halfPointApart: 2 ** 10, placeApart: 1 };

/**
 * Pairs a whole round at once, as a matching of least cost, so that a rematch or a second bye
 * happens only when every pairing has one. Answers as `RoundPaired.order`.
 */
export function pairSwissRound(rows: readonly TableRow[], earlier: readonly TieState[]): number[] {
  const opponents = opponentsIn(earlier);
  // The bye is one more opponent, at the foot of the table.
  const field: Occupant[] = rows.map(({ entrant }) => entrant);
  if (field.length % 2 === 1) field.push('bye');
  const hasMet = (upper: number, lower: number) =>
    opponents.get(itemAt(field, upper))?.has(itemAt(field, lower));
  const costOf = (upper: number, lower: number) => {
    const gap = 2 * (itemAt(rows, upper).points - (rows[lower]?.points ?? 0));
    const repeat = field[lower] === 'bye' ? costs.secondBye : costs.rematch;
    const distance = gap ** 2 * costs.halfPointApart + (lower - upper) * costs.placeApart;
    return distance + (hasMet(upper, lower) ? repeat : 0);
  };

  const match = ([start, end]: Section, reach: number) => {
    const edges = range(end - start).flatMap((upper) =>
      range(Math.min(reach, end - start - upper - 1)).map((step): [number, number, number] => {
        const lower = upper + step + 1;
        return [upper, lower, 2 * costs.secondBye - costOf(start + upper, start + lower)];
      }),
    );
    return blossom(edges, true).flatMap((lower, upper) =>
      lower > upper ? [[start + upper, start + lower] as const] : [],
    );
  };

  let pairs = sectionsOf(rows, field.length).flatMap((section) => match(section, firstReach));
  const hasRepeat = () => pairs.some(([upper, lower]) => hasMet(upper, lower));
  for (let reach = firstReach; reach < field.length && hasRepeat(); reach *= 4)
    pairs = match([0, field.length], reach * 4);
  return seated(
    pairs.map((pair) => pair.map((position) => itemAt(field, position))),
    earlier,
  );
}

/**
 * Matching takes time in the square of the field, so a large one is cut into even parts. A cut falls
 * only deep inside a run of equal points, where each side has opponents enough of its own.
 */
function sectionsOf(rows: readonly TableRow[], size: number): Section[] {
  const sections: Section[] = [];
  let start = 0;
  for (let cut = smallestSection; cut <= size - smallestSection; cut += 2) {
    const [above, below] = [itemAt(rows, cut - firstReach), itemAt(rows, cut + firstReach)];
    if (cut - start < smallestSection || above.points !== below.points) continue;
    sections.push([start, cut]);
    start = cut;
  }
  return [...sections, [start, size]];
}

function opponentsIn(ties: readonly TieState[]): Map<Occupant, Set<Occupant>> {
  const opponents = new Map<Occupant, Set<Occupant>>();
  const add = (one: Occupant, other: Occupant) =>
    opponents.set(one, (opponents.get(one) ?? new Set()).add(other));
  for (const { occupants } of ties) {
    add(itemAt(occupants, 0), itemAt(occupants, 1));
    add(itemAt(occupants, 1), itemAt(occupants, 0));
  }
  return opponents;
}

/** Whoever has had the first seat less often takes it, and the bye goes last. */
function seated(pairs: readonly Occupant[][], earlier: readonly TieState[]): number[] {
  const firsts = new Map<Occupant | undefined, number>();
  for (const { occupants } of earlier)
    firsts.set(occupants[0], (firsts.get(occupants[0]) ?? 0) + 1);
  return pairs
    .map((pair) => pair.filter((occupant) => typeof occupant === 'number'))
    .toSorted((first, second) => second.length - first.length)
    .flatMap((pair) => pair.toSorted((a, b) => (firsts.get(a) ?? 0) - (firsts.get(b) ?? 0)));
}
