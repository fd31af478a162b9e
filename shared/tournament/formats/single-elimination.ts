import { type Format, tieMeaning } from './format';
import { entrantSlot, joinStages, knockoutStages, seededLine } from './knockout';
import { objectionToDuels } from './seats';

export const singleElimination: Format = {
  id: 'single',
  name: 'Single elimination',
  summary: 'One against one. An entry is out after one defeat. Byes go to the top seeds.',
  bestOfMeaning: tieMeaning,
  choices: ['thirdPlace'],
  objection: objectionToDuels,
  seatsInTie: () => 2,

  draw: (_game, entrants, options) => ({
    ...joinStages(knockoutStages(seededLine(entrants.map(entrantSlot)), options)),
    tables: [],
  }),
};
