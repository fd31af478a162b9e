import { directions } from '@shared/games/scriptbot/commands';
import { type Bot, fullHp, isAlive, type ScriptbotState } from '@shared/games/scriptbot/state';
import { floor, wall } from '@shared/games/scriptbot/tiles';
import { energyPerTurn } from '@shared/games/scriptbot/turns';
import { type Cell, isSameCell, tileAt } from '@shared/maps/grid';
import { mostEnergy } from '@shared/games/scriptbot/push-costs';
import { cellRadius, type Study, type Unit } from '../study';
import { subjects } from './subjects';

export const study: Study<ScriptbotState> = {
  cellSize: 1,
  subjects,
  marks: { kill: 'kill' },
  units: (state) =>
    state.bots.flatMap((bot, seat) => (isAlive(bot) ? [unitOf(state, bot, seat)] : [])),
};

function unitOf(state: ScriptbotState, bot: Bot, seat: number): Unit {
  const { x, y, hp, damageDealt, damageTaken } = bot;
  const isActing = state.turn?.seat === seat;
  const nextEnergy = hp < fullHp ? energyPerTurn : mostEnergy;
  const energy = isActing ? state.turn.energy : nextEnergy;
  return {
    x,
    y,
    radius: cellRadius,
    title: `Bot ${seat + 1}`,
    seat,
    facts: {
      Position: `${x}, ${y}`,
      HP: hp,
      [isActing ? 'Energy' : 'Energy next turn']: energy,
      Dealt: damageDealt,
      Taken: damageTaken,
    },
    ranges: () => [
      {
        label: 'Can hit or push',
        cells: beside(bot).filter((cell) => tileAt(state.terrain, cell) !== wall),
      },
      { label: 'Can walk to', cells: walkable(state, bot, energy) },
    ],
  };
}

function beside({ x, y }: Cell): Cell[] {
  return Object.values(directions).map((way) => ({ x: x + way.x, y: y + way.y }));
}

/** The cells within so many steps, round walls, traps and other bots. */
function walkable({ terrain, bots }: ScriptbotState, from: Cell, energy: number): Cell[] {
  const taken = bots.filter(isAlive);
  const reached = [{ x: from.x, y: from.y, steps: 0 }];
  for (const { steps, ...cell } of reached) {
    if (steps === energy) break;
    for (const next of beside(cell)) {
      const isThere = (other: Cell) => isSameCell(other, next);
      if (tileAt(terrain, next) !== floor || taken.some(isThere) || reached.some(isThere)) continue;
      reached.push({ ...next, steps: steps + 1 });
    }
  }
  return reached.slice(1);
}
