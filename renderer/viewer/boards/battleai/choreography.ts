import { itemAt } from '@shared/collections';
import { isLegal, type Order } from '@shared/games/battleai/orders';
import { type Piece, piecesOn } from '@shared/games/battleai/squares';
import type { BattleState } from '@shared/games/battleai/state';
import { isSameCell } from '@shared/maps/grid';
import type { Moment } from '../board';
import { between, easeInOut, easeOut, phase } from '../motion';
import type { Point } from '../pen';

/** A piece at one instant, between squares if it is travelling. */
export interface Pose extends Piece {
  readonly size: number;
}

const incomeMs = 450;

function travelMs({ orders }: BattleState): number {
  const longest = Math.max(0, ...orders.filter(isLegal).map(({ route }) => route.length));
  return 300 + 110 * longest;
}

function blastMs({ collisions }: BattleState): number {
  const isBaseLost = collisions.some(({ pieces }) => pieces.some(({ kind }) => kind === 'base'));
  if (collisions.length === 0) return 0;
  return isBaseLost ? 1000 : 600;
}

export function stepMs(state: BattleState): number {
  return travelMs(state) + blastMs(state) + incomeMs;
}

/** A turn is travel, then collisions, then income. Each runs from 0 to 1. */
export function timingOf({ state, progress }: Moment<BattleState>) {
  if (state.orders.length === 0) return { travel: 1, blast: 1, income: 1 };
  const arrival = travelMs(state) / stepMs(state);
  const calm = 1 - incomeMs / stepMs(state);
  return {
    travel: easeInOut(phase(progress, 0, arrival)),
    blast: blastMs(state) > 0 ? phase(progress, arrival, calm) : Number(progress >= arrival),
    income: phase(progress, calm, 1),
  };
}

/** The part of a route that has been travelled, ending where the traveller is. */
export function travelled(route: readonly Point[], share: number): Point[] {
  const distance = share * (route.length - 1);
  const [from, to] = [itemAt(route, Math.floor(distance)), itemAt(route, Math.ceil(distance))];
  return [...route.slice(0, Math.ceil(distance)), between(from, to, distance % 1)];
}

/** In the order to paint them: travellers pass over whatever stands still. */
export function posesOf(moment: Moment<BattleState>): Pose[] {
  const { travel, blast } = timingOf(moment);
  const { orders } = moment.state;
  const standing = (piece: Piece): Pose => ({ ...piece, size: 1 });
  if (blast > 0) return piecesOn(moment.state.board).map(standing);

  const isLeaving = (piece: Piece) => {
    const order = itemAt(orders, piece.seat);
    return (order.kind === 'move' || order.kind === 'build') && isSameCell(order.from, piece);
  };
  const staying = piecesOn(moment.previous.board).filter((piece) => !isLeaving(piece));
  return [...staying.map(standing), ...orders.flatMap((order, seat) => act(order, seat, travel))];
}

function act(order: Order, seat: number, travel: number): Pose[] {
  if (!isLegal(order)) return [];
  const { x, y } = travelled(order.route, travel).at(-1) ?? order.to;
  if (order.kind === 'build') {
    return [
      { x, y, seat, kind: 'base', size: easeOut(phase(travel, 0.3, 1)) },
      { x, y, seat, kind: 'unit', size: 1 - phase(travel, 0, 0.5) },
    ];
  }
  const size = order.kind === 'send' ? easeOut(phase(travel, 0, 0.4)) : 1;
  return [{ x, y, seat, kind: 'unit', size }];
}
