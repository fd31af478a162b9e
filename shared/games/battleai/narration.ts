import { listed } from '../../words';
import { invalidReply, nameIn } from '../events';
import type { GameEvent } from '../rules';
import type { Order } from './orders';
import { countPieces, seats, squareName } from './squares';
import type { BattleState, Collision } from './state';

export function narrateTurn({ board, orders, collisions }: BattleState): GameEvent[] {
  const fallen = seats.filter((seat) => countPieces(board, seat, 'base') === 0);
  return [
    ...orders.map(narrateOrder),
    ...collisions.map(narrateCollision),
    ...fallen.map((seat): GameEvent => {
      return {
        kind: 'defeat',
        seat,
        weight: 'highlight',
        text: `${nameIn(seat)} has no base left`,
      };
    }),
  ];
}

function narrateOrder(order: Order, seat: number): GameEvent {
  if (order.kind === 'unreadable') return invalidReply(seat, order.text, 'a move such as A3-B3');
  const [from, to] = [squareName(order.from), squareName(order.to)];
  const event = (weight: GameEvent['weight'], deed: string): GameEvent => ({
    kind: order.kind,
    seat,
    weight,
    text: `${nameIn(seat)} ${deed}`,
  });
  if (order.kind === 'illegal') return event('warning', `tries ${from}-${to}, but ${order.reason}`);
  if (order.kind === 'pass') return event('routine', 'passes');
  if (order.kind === 'build') return event('notable', `builds a base on ${to}`);
  const links = order.route.slice(1, -1).map(squareName);
  const journey = `from ${from} to ${to}${links.length > 0 ? ` by way of ${listed(links)}` : ''}`;
  return event('routine', `${order.kind === 'send' ? 'sends a new' : 'moves a'} unit ${journey}`);
}

function narrateCollision(collision: Collision): GameEvent {
  const base = collision.pieces.find(({ kind }) => kind === 'base');
  const units = collision.pieces.filter((piece) => piece !== base);
  const square = squareName(collision);
  if (!base) {
    const text = `Units of ${nameIn(0)} and ${nameIn(1)} destroy each other on ${square}`;
    return { kind: 'collision', seat: null, weight: 'notable', text };
  }

  const seat = units.find((unit) => unit.seat !== base.seat)?.seat ?? base.seat;
  const victim = seat === base.seat ? 'its own base' : `${nameIn(base.seat)}'s base`;
  const toll = units.length > 1 ? ', and both teams lose a unit' : '';
  const text = `${nameIn(seat)} destroys ${victim} on ${square}${toll}`;
  return { kind: 'base-destroyed', seat, weight: 'highlight', text };
}
