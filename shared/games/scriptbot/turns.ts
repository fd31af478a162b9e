import { itemAt } from '../../collections';
import { fullHp, isAlive, type ScriptbotState } from './state';

export const energyPerTurn = 10;
export const callsPerTurn = 11;
export const timeoutsAllowed = 3;

export function isLastStanding({ bots }: Pick<ScriptbotState, 'bots'>): boolean {
  return bots.filter(isAlive).length <= 1;
}

/** Hands the turn to the next bot that can be called, from `position` in the order, or ends. */
export function beginTurnFrom(state: ScriptbotState, position: number): ScriptbotState {
  if (isLastStanding(state)) return { ...state, turn: null };
  let { bots, round } = state;
  for (let next = position; ; next++) {
    if (next === state.order.length) {
      if (round === state.lastRound) return { ...state, bots, round, turn: null };
      round++;
      next = 0;
    }
    const seat = itemAt(state.order, next);
    const bot = itemAt(bots, seat);
    if (!isAlive(bot)) continue;

    const isHurt = bot.hp < fullHp;
    if (isHurt) bots = bots.with(seat, { ...bot, hp: bot.hp + 1 });
    // A bot that is no longer called still has its turn, and so still heals.
    if (bot.timeouts >= timeoutsAllowed) continue;
    const energy = isHurt ? energyPerTurn : energyPerTurn + 1;
    return { ...state, bots, round, turn: { seat, energy, calls: 0 } };
  }
}
