import { itemAt } from '../../collections';
import { invalidReply, missingReply } from '../events';
import type { GameEvent, Reply } from '../rules';
import { type Command, readCommand } from './commands';
import { settled, steered, stepToward, type Vector } from './geometry';
import { elimination } from './narration';
import { type Hero, heroesPerSeat, heroSpeed, noGoals, type Turn } from './state';

/** What a hero will do. The goal of a `MOVE` is where it ends this turn's step. */
export interface Order {
  readonly hero: Hero;
  readonly command: Command;
}

/** In ascending hero id. A player who slips is eliminated, but the orders read so far stand. */
export function readOrders(turn: Turn, replies: readonly Reply[]): Order[] {
  const orders: Order[] = [];
  for (const [seat, reply] of replies.entries()) {
    const slip = readReply(turn, seat, reply, orders);
    if (!slip) continue;
    itemAt(turn.players, seat).isEliminated = true;
    const cause = slip.kind === 'invalid' ? 'for an invalid command' : 'for not answering';
    turn.events.push(slip, elimination(seat, cause));
  }
  return orders;
}

function readReply(turn: Turn, seat: number, reply: Reply, orders: Order[]): GameEvent | null {
  if (reply.kind !== 'lines') return missingReply(seat, reply.kind);
  if (reply.lines.length < heroesPerSeat) return missingReply(seat, 'timeout');

  for (let index = 0; index < heroesPerSeat; index++) {
    const hero = itemAt(turn.heroes, seat * heroesPerSeat + index);
    if (hero.goals.length > 0) {
      orders.push(move(hero, steered(hero.position, hero.goals, heroSpeed)));
      hero.goals = noGoals;
      continue;
    }
    const line = itemAt(reply.lines, index);
    const reading = readCommand(line, turn.league);
    if (!reading.command) return invalidReply(seat, line, reading.expected);
    const { command, message } = reading;
    hero.message = message;
    if (command.kind !== 'MOVE') orders.push({ hero, command });
    else orders.push(move(hero, stepToward(hero.position, command.goal, heroSpeed)));
  }
  return null;
}

function move(hero: Hero, to: Vector): Order {
  return { hero, command: { kind: 'MOVE', goal: settled(to) } };
}
