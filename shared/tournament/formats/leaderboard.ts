import { type Format, usualFormatOf } from './format';

export const leaderboard: Format = {
  id: 'leaderboard',
  name: 'Leaderboard',
  summary: 'Everyone plays alone, on the same seed. The highest score wins.',
  bestOfMeaning: 'Runs for each entry. All entries get the same seeds. Their scores are added up.',

  choices: [],

  objection: (game) =>
    game.seats.min === 1
      ? null
      : `A leaderboard is for games played alone, and ${game.name} is not one. Use ${usualFormatOf(game)} instead.`,

  // A tie each, so that one entrant's runs never depend on who else takes part.
  draw: (_game, entrants, { bestOf }) => ({
    rounds: [{ id: 'runs', name: 'Leaderboard', contest: { kind: 'runs', matches: bestOf } }],
    ties: entrants.map((entrant, index) => ({
      id: `entry-${index + 1}`,
      name: `Entry ${index + 1}`,
      round: 'runs',
      slots: [{ kind: 'entrant', entrant }],
      advance: 1,
    })),
    tables: [],
  }),
};
