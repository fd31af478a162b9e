import { range } from '../../collections';
import type { Round, Slot, Tie } from '../plan';
import type { Format } from './format';
import { objectionToPlayingAlone } from './leaderboard';

export const heats: Format = {
  id: 'heats',
  name: 'Heats',
  summary: 'A knockout: each winner goes on, up to a final. Byes go to the earliest entries.',
  bestOfMeaning: 'Matches in each tie, with the seats rotated.',
  objection: objectionToPlayingAlone,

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
      const names = namesOf(number, heatCount, heatSize);
      const round: Round = {
        id: isFinal ? 'final' : `round-${number}`,
        name: isFinal ? 'Final' : names.round,
        contest: { kind: 'best-of', matches: bestOf },
      };
      const roundTies = splitEvenly(slots, heatCount).map((heat, index): Tie => ({
        id: isFinal ? 'final' : `heat-${number}-${index + 1}`,
        name: isFinal ? 'Final' : `${names.tiePrefix}${index + 1}`,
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

/** Names for a round before the final. Heats of two are a knockout, which has words of its own. */
function namesOf(number: number, heatCount: number, heatSize: number) {
  const semiFinals = { round: 'Semi-finals', tiePrefix: 'Semi-final ' };
  if (heatSize === 2) {
    if (heatCount === 2) return semiFinals;
    if (heatCount === 4) return { round: 'Quarter-finals', tiePrefix: 'Quarter-final ' };
    const round = `Round of ${heatCount * 2}`;
    return { round, tiePrefix: `${round}, tie ` };
  }
  if (number === 1) return { round: 'Heats', tiePrefix: 'Heat ' };
  if (heatCount === heatSize) return semiFinals;
  return { round: `Round ${number}`, tiePrefix: `Heat ${number}.` };
}

/** In order, with the smaller groups first: 13 into 4 makes 3, 3, 3, 4. */
function splitEvenly<Item>(items: readonly Item[], groupCount: number): Item[][] {
  const size = Math.floor(items.length / groupCount);
  const smallCount = groupCount - (items.length % groupCount);
  const startOf = (group: number) => group * size + Math.max(group - smallCount, 0);
  return range(groupCount).map((group) => items.slice(startOf(group), startOf(group + 1)));
}
