import { itemAt } from '../../collections';
import { type Cell, isSameCell, tileAt } from '../../maps/grid';
import { type Command, type Direction, directions } from './commands';
import { type Action, type Bot, isAlive, type ScriptbotState, type Turn } from './state';
import { trap, wall } from './tiles';

export interface Effect {
  readonly bots: readonly Bot[];
  readonly action: Action;
  readonly cost: number;
}

type Board = Pick<ScriptbotState, 'terrain' | 'bots'>;

export function perform(board: Board, turn: Turn, command: Command): Effect {
  const { seat } = turn;
  switch (command.kind) {
    case 'move':
      return move(board, seat, command.direction, Math.min(command.distance, turn.energy));
    case 'push':
      return push(board, seat, command.direction, Math.min(command.distance, turn.energy));
    case 'attack':
      return attack(board, seat, command.direction);
    case 'pass':
      return idle(board, seat, 'pass');
  }
}

export function idle({ bots }: Board, seat: number, kind: 'pass' | 'fault'): Effect {
  return { bots, action: { seat, kind, direction: null, target: null, steps: 0 }, cost: 0 };
}

function move(board: Board, seat: number, direction: Direction, maxSteps: number): Effect {
  const { bot, steps } = slide(board, itemAt(board.bots, seat), direction, maxSteps);
  const action: Action = { seat, kind: 'move', direction, target: null, steps };
  return { bots: board.bots.with(seat, bot), action, cost: steps };
}

function push(board: Board, seat: number, direction: Direction, maxSteps: number): Effect {
  const pusher = itemAt(board.bots, seat);
  const target = seatAt(board, towards(pusher, direction));
  const action: Action = { seat, kind: 'push', direction, target, steps: 0 };
  if (target === null) return { bots: board.bots, action, cost: 0 };

  const before = itemAt(board.bots, target);
  const { bot: victim, steps } = slide(board, before, direction, maxSteps);
  const bots = board.bots.with(target, victim).with(seat, {
    ...pusher,
    ...towards(pusher, direction, steps),
    damageDealt: pusher.damageDealt + before.hp - victim.hp,
  });
  return { bots, action: { ...action, steps }, cost: steps };
}

function attack(board: Board, seat: number, direction: Direction): Effect {
  const attacker = itemAt(board.bots, seat);
  const target = seatAt(board, towards(attacker, direction));
  const action: Action = { seat, kind: 'attack', direction, target, steps: 0 };
  if (target === null) return { bots: board.bots, action, cost: 1 };

  const before = itemAt(board.bots, target);
  const hit = { ...before, hp: before.hp - 1, damageTaken: before.damageTaken + 1 };
  const bots = board.bots
    .with(target, isAlive(hit) ? hit : killed(board, hit))
    .with(seat, { ...attacker, damageDealt: attacker.damageDealt + 1 });
  return { bots, action, cost: 1 };
}

/** Carries a bot along until a wall or another bot stops it, or a trap kills it. */
function slide(board: Board, start: Bot, direction: Direction, maxSteps: number) {
  let bot = start;
  let steps = 0;
  while (steps < maxSteps && isAlive(bot)) {
    const cell = towards(bot, direction);
    const tile = tileAt(board.terrain, cell) ?? wall;
    if (tile === wall || seatAt(board, cell) !== null) break;
    bot = tile === trap ? killed(board, { ...bot, ...cell }) : { ...bot, ...cell };
    steps++;
  }
  return { bot, steps };
}

function killed({ bots }: Board, bot: Bot): Bot {
  return { ...bot, hp: 0, deathNumber: bots.length - bots.filter(isAlive).length + 1 };
}

function towards({ x, y }: Cell, direction: Direction, steps = 1): Cell {
  return { x: x + directions[direction].x * steps, y: y + directions[direction].y * steps };
}

function seatAt({ bots }: Board, cell: Cell): number | null {
  const seat = bots.findIndex((bot) => isAlive(bot) && isSameCell(bot, cell));
  return seat === -1 ? null : seat;
}
