import { itemAt, range } from '../../collections';
import type { Table, Tie } from '../plan';
import { type Format, type FormatOptions, tieMeaning } from './format';
import { bestOfRound, entrantSlot, joinStages, type Stage } from './knockout';
import { objectionToPlayingAlone } from './leaderboard';

export const roundRobin: Format = {
  id: 'round-robin',
  name: 'Round robin',
  summary: 'Everyone meets everyone else once. A win is a point, and a draw is half of one.',
  bestOfMeaning: tieMeaning,
  choices: [],
  objection: objectionToPlayingAlone,

  draw(_game, entrants, options) {
    const tables: Table[] = [
      { id: 'league', name: 'League', system: 'round-robin', entrants, advance: 1 },
    ];
    return { ...joinStages(roundRobinStages(tables, options)), tables };
  },
};

/** The rounds in which each table's entrants all meet, with the tables playing side by side. */
export function roundRobinStages(tables: readonly Table[], options: FormatOptions): Stage[] {
  const schedules = tables.map((table) => ({ table, rounds: schedule(table.entrants.length) }));
  const roundCount = Math.max(...schedules.map(({ rounds }) => rounds.length));
  const title = tables.length > 1 ? 'Group round' : 'Round';
  return range(roundCount).map((index) => {
    const round = bestOfRound(`round-${index + 1}`, `${title} ${index + 1}`, options);
    const ties = schedules.flatMap(({ table, rounds }) =>
      (rounds[index] ?? []).map(([first, second], position): Tie => {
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

/** The circle method: pairs of positions, lower first. In an odd field, one rests each round. */
function schedule(count: number): (readonly [number, number])[][] {
  const circle = count - 1 + (count % 2);
  return range(circle).map((round) =>
    range((circle + 1) / 2).flatMap((step) => {
      const first = (round + step) % circle;
      const second = step === 0 ? circle : (round - step + circle) % circle;
      return second < count ? [[Math.min(first, second), Math.max(first, second)] as const] : [];
    }),
  );
}
