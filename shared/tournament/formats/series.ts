import { type Format, usualFormatOf } from './format';
import { objectionToMeeting } from './seats';

export const series: Format = {
  id: 'series',
  name: 'Series',
  summary: 'Everyone plays together, on every map. The entry with the most wins is the champion.',
  bestOfMeaning:
    'Matches on each map, with the seats rotated. A game without maps plays this many in all.',

  choices: [],
  seatsInTie: (game) => game.seats.max,

  objection: (game, entryCount) =>
    objectionToMeeting(game, entryCount) ??
    (entryCount > game.seats.max
      ? `A series seats everyone in every match, and ${game.name} has ${game.seats.max} seats ` +
        `for these ${entryCount} entries. Use ${usualFormatOf(game)} instead.`
      : null),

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
    tables: [],
  }),
};
