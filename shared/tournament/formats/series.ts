import type { Format } from './format';

export const series: Format = {
  id: 'series',
  name: 'Series',
  summary: 'Everyone plays together, once on every map. Most wins takes the title.',

  objection: (game, entryCount) =>
    entryCount > game.seats.max
      ? `A series seats everyone in every match, and ${game.name} has ${game.seats.max} seats ` +
        `for these ${entryCount} entries. Use heats instead.`
      : null,

  draw: (_game, entrants, { bestOf }) => ({
    rounds: [
      { id: 'series', name: 'Series', contest: { kind: 'every-map', matchesPerMap: bestOf } },
    ],
    ties: [
      {
        id: 'series',
        name: 'Series',
        round: 'series',
        slots: entrants.map((entrant) => ({ kind: 'entrant', entrant })),
        advance: 1,
      },
    ],
  }),
};
