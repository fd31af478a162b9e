import { itemAt } from '@shared/collections';
import { isAlive, type ScriptbotState } from '@shared/games/scriptbot/state';
import type { Subject } from '../study';

/** In cells: room for a robot and its name. */
const radius = 2.1;
/** Bots this near to a fight are about to be in it. */
const ringside = 4;

/** The living bots, at both ends of a step. A blow or a death is action, and so is standing by it. */
export function subjects(previous: ScriptbotState, state: ScriptbotState): Subject[] {
  const action = state.lastAction;
  const living = [...previous.bots.entries()].filter(([, bot]) => isAlive(bot));
  const isFighting = (seat: number) =>
    !isAlive(itemAt(state.bots, seat)) ||
    (action !== null && action.target !== null && [action.seat, action.target].includes(seat));
  const fighters = living.filter(([seat]) => isFighting(seat));
  return living.flatMap(([seat, before]) => {
    const isInAction = fighters.some(
      ([, { x, y }]) => Math.hypot(x - before.x, y - before.y) <= ringside,
    );
    const places = [before, itemAt(state.bots, seat)];
    return places.map(({ x, y }) => ({ x, y, radius, key: String(seat), seat, isInAction }));
  });
}
