import { itemAt } from '../../collections';
import { cellsHolding, distancesFrom } from '../../maps/grid';
import type { MapJudging } from '../../maps/judging';
import { mostEnergy, pushCosts } from './push-costs';
import { isAlive, type ScriptbotState } from './state';
import { ids, trap, wall } from './tiles';

export const scriptbotJudging: MapJudging<ScriptbotState> = {
  terrain: { wall, feature: { tile: trap, name: 'Traps' } },
  distanceUnit: 'steps',
  distances: (grid, seat) => distancesFrom(grid, cellsHolding(grid, ids.charAt(seat)), wall + trap),
  danger: {
    name: 'Pushed into a trap',
    legend: `Numbers show the energy that a bot beside the cell needs to push you into a trap. A bot has up to ${mostEnergy} a turn.`,
    budget: mostEnergy,
    costs: pushCosts,
  },
  deaths: (before, after) =>
    after.bots.filter((bot, seat) => !isAlive(bot) && isAlive(itemAt(before.bots, seat))),
};
