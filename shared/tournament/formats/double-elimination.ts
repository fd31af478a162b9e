import { itemAt } from '../../collections';
import type { Slot } from '../plan';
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
import { objectionToPlayingAlone } from './leaderboard';

export const doubleElimination: Format = {
  id: 'double',
  name: 'Double elimination',
  summary:
    'One against one. After one defeat, an entry moves from the upper rounds to the lower rounds. After two, the entry is out.',
  bestOfMeaning: tieMeaning,
  choices: [],
  objection: objectionToPlayingAlone,
  seatsInTie: () => 2,

  draw(_game, entrants, options) {
    const stages: Stage[] = [];
    let losersRoundCount = 0;
    const addLosersRound = (id: string, slots: readonly Slot[], isLast: boolean): Slot[] => {
      const number = ++losersRoundCount;
      const round = bestOfRound(id, isLast ? 'Lower final' : `Lower round ${number}`, options);
      const stage = pairOff({ ...round, branch: 'losers' }, slots, `${round.name}, tie `);
      stages.push(stage);
      return placesIn(stage, 1);
    };

    let unbeaten = seededLine(entrants.map(entrantSlot));
    let onceBeaten: Slot[] = [];
    for (let number = 1; unbeaten.length > 1; number++) {
      const size = unbeaten.length;
      const name = size === 2 ? 'Upper final' : `Upper round ${number}`;
      const round = bestOfRound(`winners-${size}`, name, options);
      const stage = pairOff(round, unbeaten, `${name}, tie `);
      stages.push(stage);
      unbeaten = placesIn(stage, 1);

      const dropping = crossedOver(placesIn(stage, 2), number);
      const drop = () => dropping.flatMap((slot, index) => [slot, itemAt(onceBeaten, index)]);
      onceBeaten = number === 1 ? dropping : addLosersRound(`losers-${size}a`, drop(), size === 2);
      if (onceBeaten.length > 1) onceBeaten = addLosersRound(`losers-${size}b`, onceBeaten, false);
    }
    const finals = grandFinal([...unbeaten, ...onceBeaten], options);
    return { ...joinStages([...stages, ...finals]), tables: [] };
  },
};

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
