import { itemAt } from '../../collections';
import type { Draw, Slot } from '../plan';
import { type Format, type FormatOptions, tieMeaning } from './format';
import {
  bestOfRound,
  entrantSlot,
  joinStages,
  pairOff,
  placeIn,
  seededLine,
  type Stage,
} from './knockout';
import { objectionToDuels } from './seats';

/** What each side calls its round of this number, and that round's ties. */
type SideNames = Record<
  'upper' | 'lower',
  (number: number, isLast: boolean) => { round: string; tiePrefix: string }
>;

export const doubleElimination = doubleEliminationWith({
  upper: namedAfter('Upper'),
  lower: namedAfter('Lower'),
});

export function doubleEliminationWith(names: SideNames): Format {
  return {
    id: 'double',
    name: 'Double elimination',
    summary:
      'One against one. After one defeat, an entry moves from the upper rounds to the lower rounds. After two, the entry is out.',
    bestOfMeaning: tieMeaning,
    choices: [],
    objection: objectionToDuels,
    seatsInTie: () => 2,
    draw: (_game, entrants, options) => drawBothSides(entrants, options, names),
  };
}

function namedAfter(side: string) {
  return (number: number, isLast: boolean) => {
    const round = isLast ? `${side} final` : `${side} round ${number}`;
    return { round, tiePrefix: `${round}, tie ` };
  };
}

function drawBothSides(
  entrants: readonly number[],
  options: FormatOptions,
  names: SideNames,
): Draw {
  const stages: Stage[] = [];
  let losersRoundCount = 0;
  const addLosersRound = (id: string, slots: readonly Slot[], isLast: boolean): Slot[] => {
    const { round, tiePrefix } = names.lower(++losersRoundCount, isLast);
    const stage = pairOff(
      { ...bestOfRound(id, round, options), branch: 'losers' },
      slots,
      tiePrefix,
    );
    stages.push(stage);
    return placesIn(stage, 1);
  };

  let unbeaten = seededLine(entrants.map(entrantSlot));
  let onceBeaten: Slot[] = [];
  for (let number = 1; unbeaten.length > 1; number++) {
    const size = unbeaten.length;
    const { round, tiePrefix } = names.upper(number, size === 2);
    const stage = pairOff(bestOfRound(`winners-${size}`, round, options), unbeaten, tiePrefix);
    stages.push(stage);
    unbeaten = placesIn(stage, 1);

    const dropping = crossedOver(placesIn(stage, 2), number);
    const drop = () => dropping.flatMap((slot, index) => [slot, itemAt(onceBeaten, index)]);
    onceBeaten = number === 1 ? dropping : addLosersRound(`losers-${size}a`, drop(), size === 2);
    if (onceBeaten.length > 1) onceBeaten = addLosersRound(`losers-${size}b`, onceBeaten, false);
  }
  const finals = grandFinal([...unbeaten, ...onceBeaten], options);
  return { ...joinStages([...stages, ...finals]), tables: [] };
}

function placesIn({ ties }: Stage, place: number): Slot[] {
  return ties.map((tie) => placeIn(tie, place));
}

/** Losers drop into a different part of the bracket each round, which puts off rematches. */
function crossedOver(slots: Slot[], roundNumber: number): Slot[] {
  if (roundNumber === 1) return slots;
  const half = Math.floor(slots.length / 2);
  const swapped = [...slots.slice(half), ...slots.slice(0, half)];
  const orders = [slots.toReversed(), swapped.toReversed(), swapped, slots];
  return itemAt(orders, (roundNumber - 2) % orders.length);
}

function grandFinal(finalists: readonly Slot[], options: FormatOptions): Stage[] {
  const final = pairOff(bestOfRound('grand-final', 'Grand final', options), finalists, '');
  const again = [...placesIn(final, 1), ...placesIn(final, 2)];
  const { round, ties } = pairOff(bestOfRound('reset', 'Grand final reset', options), again, '');
  return [final, { round, ties: ties.map((tie) => ({ ...tie, resets: final.round.id })) }];
}
