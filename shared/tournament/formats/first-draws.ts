import { itemAt, range } from '../../collections';
import { hasFirstDraw, type Plan, type Slot } from '../plan';
import { doubleEliminationWith } from './double-elimination';
import type { Format } from './format';
import { groupsWith } from './groups';
import { seededLine } from './knockout';
import { findFormat } from './registry';

// How the first version of the draw differs from today's. Stored tournaments depend on all of this.

const firstFormats: readonly Format[] = [
  doubleEliminationWith({
    upper: (number, isLast) => ({
      round: isLast ? "Winners' final" : `Winners' round ${number}`,
      tiePrefix: `Winners ${number}.`,
    }),
    lower: (number, isLast) => ({
      round: isLast ? "Losers' final" : `Losers' round ${number}`,
      tiePrefix: `Losers ${number}.`,
    }),
  }),
  groupsWith((qualifiers) => partGroupMates(seededLine(qualifiers))),
];

/** A plan's format as it was when the plan was drawn, for drawing it again with a latecomer. */
export function formatThatDrew(plan: Plan): Format {
  const first = firstFormats.find(({ id }) => hasFirstDraw(plan) && id === plan.format);
  return first ?? findFormat(plan.format);
}

/** Where two from one group would meet again at once, the lower changes places with another. */
function partGroupMates(seeded: readonly Slot[]): Slot[] {
  const line = [...seeded];
  const groupAt = (position: number) => {
    const slot = itemAt(line, position);
    return slot.kind === 'standing' ? slot.table : null;
  };
  const lowerSeeds = range(line.length / 2)
    .map((tie) => 2 * tie + 1)
    .filter((position) => groupAt(position) !== null);
  for (const position of lowerSeeds) {
    const group = groupAt(position);
    if (groupAt(position - 1) !== group) continue;
    const other = lowerSeeds.find((at) => groupAt(at) !== group && groupAt(at - 1) !== group);
    if (other !== undefined)
      [line[position], line[other]] = [itemAt(line, other), itemAt(line, position)];
  }
  return line;
}
