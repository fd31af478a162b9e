import { itemAt, range, sum } from '../../collections';
import type { Table, Tie } from '../plan';
import { type Format, type FormatOptions, tieMeaning } from './format';
import { bestOfRound, entrantSlot, joinStages, type Stage } from './knockout';
import { objectionToDuels } from './seats';

export const roundRobin: Format = {
  id: 'round-robin',
  name: 'Round robin',
  summary: 'Everyone meets everyone else once. A win is a point, and a draw is half of one.',
  bestOfMeaning: tieMeaning,
  choices: [],
  objection: objectionToDuels,

  draw(_game, entrants, options, mostTies) {
    const tables: Table[] = [
      { id: 'league', name: 'League', system: 'round-robin', entrants, advance: 1 },
    ];
    return { ...joinStages(roundRobinStages(tables, options, mostTies)), tables };
  },
};

/** The rounds in which each table's entrants all meet, with the tables playing side by side. */
export function roundRobinStages(
  tables: readonly Table[],
  options: FormatOptions,
  mostTies = Infinity,
): Stage[] {
  const sizes = tables.map(({ entrants }) => entrants.length);
  const tiesIn = (index: number) =>
    sum(sizes.map((size) => (index < roundsFor(size) ? Math.floor(size / 2) : 0)));
  const roundCount = Math.max(...sizes.map(roundsFor));
  // In any two rounds everyone has a seat, even in an odd field.
  const drawnCount = Math.max(Math.floor(mostTies / tiesIn(0)), 2);
  const title = tables.length > 1 ? 'Group round' : 'Round';
  return range(roundCount).map((index) => {
    const round = bestOfRound(`round-${index + 1}`, `${title} ${index + 1}`, options);
    if (index >= drawnCount) return { round: { ...round, undrawnTies: tiesIn(index) }, ties: [] };
    const ties = tables.flatMap((table) =>
      pairsIn(index, table.entrants.length).map(([first, second], position): Tie => {
        // A tie's id and seats depend on the pair alone, so a latecomer changes no other meeting.
        const seats = (first + second) % 2 === 1 ? [first, second] : [second, first];
        const prefix = tables.length > 1 ? `${table.name}, round` : 'Round';
        return {
          id: `${table.id}-${first + 1}-${second + 1}`,
          name: `${prefix} ${index + 1}, tie ${position + 1}`,
          round: round.id,
          slots: seats.map((seed) => entrantSlot(itemAt(table.entrants, seed))),
          advance: 0,
          table: table.id,
        };
      }),
    );
    return { round, ties };
  });
}

function roundsFor(count: number): number {
  return count - 1 + (count % 2);
}

/** The circle method: pairs of positions, lower first. In an odd field, one rests each round. */
function pairsIn(round: number, count: number): (readonly [number, number])[] {
  const circle = roundsFor(count);
  if (round >= circle) return [];
  return range((circle + 1) / 2).flatMap((step) => {
    const first = (round + step) % circle;
    const second = step === 0 ? circle : (round - step + circle) % circle;
    return second < count ? [[Math.min(first, second), Math.max(first, second)] as const] : [];
  });
}
