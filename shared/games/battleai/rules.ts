import { itemAt } from '../../collections';
import { InputError } from '../../input-error';
import { type Grid, gridFromText, gridToText, isSameCell, withTile } from '../../maps/grid';
import { describeProblem } from '../../maps/map-format';
import { rankByMerit } from '../../ranking';
import { missingReply } from '../events';
import type { Prompt, Reply, SeatStanding, Setup, Step } from '../rules';
import { battleMaps } from './map-format';
import { narrateTurn } from './narration';
import { costs, isLegal, judge, type Order } from './orders';
import { incomeOf } from './production';
import { countPieces, empty, type Piece, piecesOn, seats, symbolOf, teams } from './squares';
import { type BattleState, type Collision, lastTurn } from './state';

const startingMaterial = 5;
const worth = { base: 20, unit: 2 };

export function start({ map }: Setup): BattleState {
  const board = gridFromText(map ?? '');
  const fault = battleMaps.problems(board).find(({ severity }) => severity === 'error');
  if (fault) throw new InputError(describeProblem(fault));
  const material = seats.map(() => startingMaterial);
  return { board, material, turnsPlayed: 0, forfeits: [], orders: [], collisions: [] };
}

export function isOver({ board, turnsPlayed, forfeits }: BattleState): boolean {
  const isBaseless = (seat: number) => countPieces(board, seat, 'base') === 0;
  return turnsPlayed === lastTurn || forfeits.length > 0 || seats.some(isBaseless);
}

export function prompt({ board, material, turnsPlayed }: BattleState, seat: number): Prompt {
  const heading = `${teams.charAt(seat)} ${turnsPlayed + 1}\n${material.join(' ')}\n`;
  return { stdin: heading + gridToText(board) };
}

export function advance(state: BattleState, replies: readonly Reply[]): Step<BattleState> {
  if (isOver(state)) return { state, events: [] };
  const failures = replies.flatMap(({ kind }, seat) => (kind === 'lines' ? [] : [{ kind, seat }]));
  if (failures.length > 0) {
    return {
      state: { ...state, forfeits: failures.map(({ seat }) => seat), orders: [], collisions: [] },
      events: failures.map(({ kind, seat }) => missingReply(seat, kind, ', and forfeits')),
    };
  }

  // Both are judged on the same position. The original takes A first, to exactly the same effect.
  const orders = replies.map((reply, seat) => {
    const text = (reply.kind === 'lines' && reply.lines[0]) || '';
    return judge(state.board, seat, itemAt(state.material, seat), text);
  });
  const { board, collisions } = settle(state.board, piecesAfter(state.board, orders));
  const material = orders.map((order, seat) => {
    const cost = isLegal(order) ? costs[order.kind] : 0;
    return itemAt(state.material, seat) - cost + incomeOf(board, seat);
  });
  const next = {
    ...state,
    board,
    material,
    turnsPlayed: state.turnsPlayed + 1,
    orders,
    collisions,
  };
  return { state: next, events: narrateTurn(next) };
}

/** Where everything stands once the orders are carried out, before anything is destroyed. */
function piecesAfter(board: Grid, orders: readonly Order[]): Piece[] {
  let pieces = piecesOn(board);
  for (const [seat, order] of orders.entries()) {
    if (!isLegal(order)) continue;
    const isLeaving = (piece: Piece) =>
      order.kind !== 'send' && piece.seat === seat && isSameCell(piece, order.from);
    const arrival: Piece = { ...order.to, seat, kind: order.kind === 'build' ? 'base' : 'unit' };
    pieces = [...pieces.filter((piece) => !isLeaving(piece)), arrival];
  }
  return pieces;
}

function settle(before: Grid, pieces: readonly Piece[]) {
  let board = piecesOn(before).reduce((grid, piece) => withTile(grid, piece, empty), before);
  const collisions: Collision[] = [];
  for (const piece of pieces) {
    const stack = pieces.filter((other) => isSameCell(other, piece));
    if (stack.length === 1) board = withTile(board, piece, symbolOf(piece));
    else if (stack[0] === piece) collisions.push({ x: piece.x, y: piece.y, pieces: stack });
  }
  return { board, collisions };
}

export function standings(state: BattleState): SeatStanding[] {
  const sides = state.material.map((material, seat) => {
    const bases = countPieces(state.board, seat, 'base');
    const units = countPieces(state.board, seat, 'unit');
    const score = worth.base * bases + worth.unit * units + material;
    return { score, stats: { bases, units, material } };
  });
  // Points count only between teams that are still in: two that are out draw.
  const ranks = rankByMerit(
    sides.map(({ score, stats }, seat) =>
      stats.bases === 0 || state.forfeits.includes(seat) ? [0, 0] : [1, score],
    ),
  );
  return sides.map((figures, seat) => ({ rank: itemAt(ranks, seat), ...figures }));
}
