import { itemAt, range } from '../../collections';
import { InputError } from '../../input-error';
import { cellsHolding, gridFromText } from '../../maps/grid';
import { Random } from '../../random';
import { rankByMerit } from '../../ranking';
import { invalidReply, missingReply } from '../events';
import type { GameEvent, Reply, SeatStanding, Setup, Step } from '../rules';
import { numberSetting } from '../settings';
import { type Effect, idle, perform } from './actions';
import { parseCommand } from './commands';
import { narrate } from './narration';
import { orderSetting, roundsSetting } from './settings';
import { type Bot, fullHp, isAlive, type ScriptbotState, type Turn } from './state';
import { floor, ids } from './tiles';
import { beginTurnFrom, callsPerTurn, isLastStanding, timeoutsAllowed } from './turns';

export function start(setup: Setup): ScriptbotState {
  const grid = gridFromText(setup.map ?? '');
  const bots = range(setup.seats).map((seat): Bot => {
    const [cell] = cellsHolding(grid, ids.charAt(seat));
    if (!cell) throw new InputError(`The map has no start for bot ${seat + 1}.`);
    return { ...cell, hp: fullHp, damageDealt: 0, damageTaken: 0, timeouts: 0, deathNumber: null };
  });
  const state: ScriptbotState = {
    terrain: grid.map((row) => row.replace(/\d/g, floor)),
    bots,
    order: turnOrder(setup),
    round: 1,
    lastRound: numberSetting(setup.settings, roundsSetting),
    turn: null,
    lastAction: null,
  };
  return beginTurnFrom(state, 0);
}

function turnOrder({ seats, seed, settings }: Setup): number[] {
  const fixed = settings[orderSetting.key];
  if (fixed === undefined) return Random.forPurpose(seed, 'turn order').shuffled(range(seats));
  // One order serves a whole tournament, whose smaller heats lack the higher ids.
  const order = Array.from(String(fixed), (id) => ids.indexOf(id)).filter((seat) => seat < seats);
  if (order.length < seats) {
    throw new InputError(`The order ${fixed} names only ${order.length} of the ${seats} bots.`);
  }
  return order;
}

export function advance(state: ScriptbotState, replies: readonly Reply[]): Step<ScriptbotState> {
  const { turn } = state;
  if (!turn) return { state, events: [] };
  const reply = itemAt(replies, 0);
  const { effect, event } = resolve(state, turn, reply);

  const next = { ...state, bots: effect.bots, lastAction: effect.action };
  const left = { seat: turn.seat, energy: turn.energy - effect.cost, calls: turn.calls + 1 };
  const isTurnOver =
    reply.kind === 'timeout' ||
    effect.action.kind === 'pass' ||
    left.energy === 0 ||
    left.calls === callsPerTurn ||
    !isAlive(itemAt(next.bots, turn.seat)) ||
    isLastStanding(next);
  return {
    state: isTurnOver
      ? beginTurnFrom(next, state.order.indexOf(turn.seat) + 1)
      : { ...next, turn: left },
    events: [event],
  };
}

function resolve(
  state: ScriptbotState,
  turn: Turn,
  reply: Reply,
): { effect: Effect; event: GameEvent } {
  const { seat } = turn;
  const fault = idle(state, seat, 'fault');
  if (reply.kind === 'crash') return { effect: fault, event: missingReply(seat, 'crash') };
  if (reply.kind === 'timeout') {
    const bot = itemAt(state.bots, seat);
    const timeouts = bot.timeouts + 1;
    const outcome =
      timeouts === timeoutsAllowed ? ' a third time, and will not be called again' : '';
    return {
      effect: { ...fault, bots: state.bots.with(seat, { ...bot, timeouts }) },
      event: missingReply(seat, 'timeout', outcome),
    };
  }

  const line = reply.lines[0] ?? '';
  const command = parseCommand(line);
  if (!command) {
    return { effect: fault, event: invalidReply(seat, line, 'MOVE, PUSH, ATTACK or PASS') };
  }
  const effect = perform(state, turn, command);
  return { effect, event: narrate(effect) };
}

export function standings({ bots }: ScriptbotState): SeatStanding[] {
  const ranks = rankByMerit(
    bots.map((bot) => [bot.hp, bot.damageDealt, bot.damageTaken, bot.deathNumber ?? Infinity]),
  );
  return bots.map(({ hp, damageDealt, damageTaken }, seat) => ({
    rank: itemAt(ranks, seat),
    score: hp,
    stats: { hp, damageDealt, damageTaken },
  }));
}
