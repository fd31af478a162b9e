import { itemAt, range } from '../../collections';
import { counted } from '../../words';
import type { Draw, Slot, Tie } from '../plan';
import { type Format, type FormatOptions, tieMeaning } from './format';
import { bestOfRound, bye, entrantSlot, joinStages } from './knockout';
import { objectionToDuels } from './seats';

const table = 'swiss';

/** Enough for one entrant to be left unbeaten. */
export function usualSwissRounds(entryCount: number): number {
  return Math.ceil(Math.log2(entryCount));
}

export const swiss: Format = {
  id: 'swiss',
  name: 'Swiss',
  summary:
    'Nobody is eliminated. Each round pairs entries with equal points that have not yet met.',
  bestOfMeaning: tieMeaning,
  choices: ['swissRounds'],

  objection(game, entryCount, { swissRounds = 1 }) {
    const most = entryCount - 1 + (entryCount % 2);
    if (swissRounds <= most) return objectionToDuels(game);
    return `${entryCount} entries have all met after ${counted(most, 'round')}, so there cannot be ${swissRounds}.`;
  },

  draw(_game, entrants, options) {
    // The top half meets the bottom half, and the last of an odd field has the bye.
    const half = Math.floor(entrants.length / 2);
    const opening = range(half).flatMap((seed) => [seed, seed + half]);
    const order = [...opening.map((seed) => itemAt(entrants, seed)), ...entrants.slice(2 * half)];
    const roundCount = options.swissRounds ?? usualSwissRounds(entrants.length);
    return drawSwiss(entrants, order.map(entrantSlot), roundCount, options);
  },

  // A latecomer joins the first round that is still open, with no points for any that it missed.
  admit(plan, latecomer, { hasPairedRound }) {
    const opening = plan.ties.flatMap(({ slots }) => slots).filter(({ kind }) => kind !== 'paired');
    const free = opening.findIndex(({ kind }) => kind === 'bye');
    const joined = opening.toSpliced(free < 0 ? opening.length : free, 1, entrantSlot(latecomer));
    const entrants = [...plan.entrants.map(({ id }) => id), latecomer];
    return drawSwiss(entrants, hasPairedRound ? opening : joined, plan.rounds.length, plan.options);
  },
};

function drawSwiss(
  entrants: readonly number[],
  opening: readonly Slot[],
  roundCount: number,
  options: FormatOptions,
): Draw {
  const paired = range(entrants.length + (entrants.length % 2)).map((position): Slot => ({
    kind: 'paired',
    position,
  }));
  const stages = range(roundCount).map((index) => {
    const round = bestOfRound(`round-${index + 1}`, `Round ${index + 1}`, options);
    const slots = index === 0 ? opening : paired;
    const ties = range(Math.ceil(slots.length / 2)).map((position): Tie => ({
      id: `${round.id}-${position + 1}`,
      name: `${round.name}, tie ${position + 1}`,
      round: round.id,
      slots: [itemAt(slots, 2 * position), slots[2 * position + 1] ?? bye],
      advance: 0,
      table,
    }));
    return { round, ties };
  });
  const tables = [{ id: table, name: 'Swiss', system: 'swiss', entrants, advance: 1 } as const];
  return { ...joinStages(stages), tables };
}
