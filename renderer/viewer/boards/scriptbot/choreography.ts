import { itemAt } from '@shared/collections';
import { directions } from '@shared/games/scriptbot/commands';
import { type Action, isAlive, type ScriptbotState } from '@shared/games/scriptbot/state';
import { trap } from '@shared/games/scriptbot/tiles';
import { tileAt } from '@shared/maps/grid';
import type { Moment } from '../board';
import { easeInOut, easeOut, mix, phase, pulse } from '../motion';
import type { Point } from '../pen';

/** How far into an action the blow lands. */
export const impact = 0.3;
const deathMs = 1100;

/** One bot at one instant. Positions are in cells. */
export interface Pose extends Point {
  readonly seat: number;
  /** Where this step's journey began. */
  readonly from: Point;
  readonly facing: Point;
  readonly hp: number;
  /** What this step costs it and gives it, in HP. */
  readonly lost: number;
  readonly healed: number;
  /** From 0 to 1: how far its fists are thrust out, and how white a blow has turned it. */
  readonly reach: number;
  readonly flash: number;
  /** Null while it stands. Its progress stays at 1 in later steps. */
  readonly death: { readonly cause: 'trap' | 'knockout'; readonly progress: number } | null;
}

export function stepMs(previous: ScriptbotState, state: ScriptbotState): number {
  return actionMs(state.lastAction) + (isFatal(previous, state) ? deathMs : 0);
}

function actionMs(action: Action | null): number {
  if (!action?.direction) return 40;
  if (action.steps > 0) {
    // By the root, so that a dash across the map is quick but still seen.
    return (action.kind === 'push' ? 320 : 80) + 130 * Math.sqrt(action.steps);
  }
  return action.kind === 'attack' && action.target !== null ? 300 : 90;
}

function isFatal(previous: ScriptbotState, state: ScriptbotState): boolean {
  return state.bots.filter(isAlive).length < previous.bots.filter(isAlive).length;
}

/** A step is the action, and then the dying, if there is any. Each runs from 0 to 1. */
export function timingOf({ previous, state, progress }: Moment<ScriptbotState>) {
  const share = actionMs(state.lastAction) / stepMs(previous, state);
  return { acting: phase(progress, 0, share), dying: share < 1 ? phase(progress, share, 1) : 0 };
}

/** How much of this step's journeys is done. A shove starts late and fast. */
export function travelOf(moment: Moment<ScriptbotState>): number {
  const { acting } = timingOf(moment);
  const isShove = moment.state.lastAction?.kind === 'push';
  return isShove ? easeOut(phase(acting, impact, 1)) : easeInOut(acting);
}

export function poseOf(moment: Moment<ScriptbotState>, seat: number): Pose {
  const { previous, state } = moment;
  const [before, after] = [itemAt(previous.bots, seat), itemAt(state.bots, seat)];
  const { acting, dying } = timingOf(moment);
  const action = state.lastAction;
  const heading = action?.direction ? directions[action.direction] : { x: 0, y: 0 };
  const [isActor, isTarget] = [action?.seat === seat, action?.target === seat];
  const isStriking = isActor && (action?.kind === 'attack' || action?.kind === 'push');

  const travel = travelOf(moment);
  const reach = isStriking ? pulse(phase(acting, 0, 2 * impact)) : 0;
  const recoil = isTarget ? pulse(phase(acting, impact, 0.8)) : 0;
  const bump = isActor && action?.kind === 'move' && action.steps === 0 ? pulse(acting) : 0;
  const lean = 0.28 * reach + 0.16 * recoil + 0.12 * bump;

  const lost = isAlive(after) ? after.damageTaken - before.damageTaken : before.hp;
  const cause = tileAt(state.terrain, after) === trap ? 'trap' : 'knockout';
  const deathProgress = isAlive(before) ? dying : 1;
  const hasLanded = !isAlive(after) && cause === 'trap' ? dying > 0 : acting >= impact;
  const gaze = Number(isActor) - Number(isTarget);
  return {
    seat,
    x: mix(before.x, after.x, travel) + heading.x * lean,
    y: mix(before.y, after.y, travel) + heading.y * lean,
    from: before,
    facing: { x: heading.x * gaze, y: heading.y * gaze },
    hp: hasLanded ? after.hp : before.hp,
    lost,
    healed: after.hp - (before.hp - lost),
    reach,
    flash: isTarget && acting >= impact ? 1 - phase(acting, impact, 0.8) : 0,
    death: isAlive(after) || deathProgress === 0 ? null : { cause, progress: deathProgress },
  };
}

/** The turn passes on only when the step is over, so the bot that moves is the one that is lit. */
export function turnShown({ previous, state, progress }: Moment<ScriptbotState>) {
  return progress < 1 ? previous.turn : state.turn;
}
