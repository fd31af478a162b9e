import { range } from '../../collections';
import type { Round, Slot, Tie } from '../plan';
import type { Format } from './format';

export const heats: Format = {
  id: 'heats',
  name: 'Heats',
  summary: 'Heats whose winners meet in a final. Byes go to the earliest entries.',
  objection: () => null,

  draw(game, entrants, { bestOf }) {
    const heatSize = game.seats.max;
    const rounds: Round[] = [];
    const ties: Tie[] = [];
    let slots = entrants.map((entrant): Slot => ({ kind: 'entrant', entrant }));

    do {
      // Enough heats that every later round is full.
      let heatCount = 1;
      while (heatCount * heatSize < slots.length) heatCount *= heatSize;
      const number = rounds.length + 1;
      const isFinal = heatCount === 1;
      const round: Round = {
        id: isFinal ? 'final' : `round-${number}`,
        name: isFinal ? 'Final' : roundName(number, heatCount === heatSize),
        contest: { kind: 'best-of', matches: bestOf },
      };
      const prefix =
        number === 1 ? 'Heat ' : heatCount === heatSize ? 'Semi-final ' : `Heat ${number}.`;
      const roundTies = splitEvenly(slots, heatCount).map((heat, index): Tie => ({
        id: isFinal ? 'final' : `heat-${number}-${index + 1}`,
        name: isFinal ? 'Final' : `${prefix}${index + 1}`,
        round: round.id,
        slots: heat.length === 1 ? [...heat, { kind: 'bye' }] : heat,
        advance: 1,
      }));
      rounds.push(round);
      ties.push(...roundTies);
      slots = roundTies.map(({ id }) => ({ kind: 'place', tie: id, place: 1 }));
    } while (slots.length > 1);

    return { rounds, ties };
  },
};

function roundName(number: number, feedsFinal: boolean): string {
  if (number === 1) return 'Heats';
  return feedsFinal ? 'Semi-finals' : `Round ${number}`;
}

/** In order, with the smaller groups first: 13 into 4 makes 3, 3, 3, 4. */
function splitEvenly<Item>(items: readonly Item[], groupCount: number): Item[][] {
  const size = Math.floor(items.length / groupCount);
  const smallCount = groupCount - (items.length % groupCount);
  const startOf = (group: number) => group * size + Math.max(group - smallCount, 0);
  return range(groupCount).map((group) => items.slice(startOf(group), startOf(group + 1)));
}
