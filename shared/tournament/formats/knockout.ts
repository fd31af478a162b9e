import { itemAt, range } from '../../collections';
import type { Round, Slot, Tie } from '../plan';
import type { FormatOptions } from './format';

/** A round with its ties. Formats are put together from these. */
export interface Stage {
  readonly round: Round;
  readonly ties: readonly Tie[];
}

export const bye: Slot = { kind: 'bye' };

export function entrantSlot(entrant: number): Slot {
  return { kind: 'entrant', entrant };
}

export function placeIn({ id }: Tie, place: number): Slot {
  return { kind: 'place', tie: id, place };
}

export function bestOfRound(id: string, name: string, { bestOf }: FormatOptions): Round {
  return { id, name, contest: { kind: 'best-of', matches: bestOf } };
}

export function joinStages(stages: readonly Stage[]) {
  return { rounds: stages.map(({ round }) => round), ties: stages.flatMap(({ ties }) => ties) };
}

/** Ties of neighbouring slots, whose winners go on. A lone tie takes its round's id and name. */
export function pairOff(round: Round, slots: readonly Slot[], tiePrefix: string): Stage {
  const isLone = slots.length === 2;
  const ties = range(slots.length / 2).map((index) => ({
    id: isLone ? round.id : `${round.id}-${index + 1}`,
    name: isLone ? round.name : `${tiePrefix}${index + 1}`,
    round: round.id,
    slots: slots.slice(2 * index, 2 * index + 2),
    advance: 1,
  }));
  return { round, ties };
}

/**
 * The opening line of a knockout: 1, 8, 4, 5, 2, 7, 3, 6. The top seeds meet last and get the byes.
 * Doubling the field leaves every earlier pair where it was, one round later.
 */
export function seededLine(seeds: readonly Slot[]): Slot[] {
  let order = [0, 1];
  while (order.length < seeds.length) {
    const last = 2 * order.length - 1;
    order = order.flatMap((seed) => [seed, last - seed]);
  }
  return order.map((seed) => seeds[seed] ?? bye);
}

/** What a knockout calls a round of so many ties. */
export function knockoutNames(tieCount: number): { round: string; tiePrefix: string } {
  if (tieCount === 1) return { round: 'Final', tiePrefix: '' };
  if (tieCount === 2) return { round: 'Semi-finals', tiePrefix: 'Semi-final ' };
  if (tieCount === 4) return { round: 'Quarter-finals', tiePrefix: 'Quarter-final ' };
  const round = `Round of ${tieCount * 2}`;
  return { round, tiePrefix: `${round}, tie ` };
}

/** Ids count back from the final, so that a latecomer's extra round leaves the others as they are. */
export function knockoutStages(line: readonly Slot[], options: FormatOptions): Stage[] {
  const stages: Stage[] = [];
  for (let slots = line; slots.length > 1;) {
    const names = knockoutNames(slots.length / 2);
    const id = slots.length === 2 ? 'final' : `last-${slots.length}`;
    const stage = pairOff(bestOfRound(id, names.round, options), slots, names.tiePrefix);
    stages.push(stage);
    slots = stage.ties.map((tie) => placeIn(tie, 1));
  }
  if (!options.thirdPlace || stages.length < 2) return stages;

  const losers = itemAt(stages, stages.length - 2).ties.map((tie) => placeIn(tie, 2));
  const round = bestOfRound('third-place', 'Third place', options);
  return stages.toSpliced(-1, 0, pairOff({ ...round, branch: 'third-place' }, losers, ''));
}
