import { piecesOn, side, squareName } from '@shared/games/battleai/squares';
import type { BattleState } from '@shared/games/battleai/state';
import { cellRadius, type Subject } from '../study';

/** In squares: room for a blast. */
const collisionRadius = 0.9;

const middle = (side - 1) / 2;
const whole = { x: middle, y: middle, radius: side, key: 'Board', seat: null, isInAction: false };

/** The whole board, until pieces collide. The pieces themselves are listed for the overview. */
export function subjects(_: BattleState, { board, collisions }: BattleState): Subject[] {
  const pieces = piecesOn(board).map((piece) => ({
    ...piece,
    radius: cellRadius,
    key: squareName(piece),
    isInAction: false,
  }));
  const blasts = collisions.map(({ x, y }) => ({
    x,
    y,
    radius: collisionRadius,
    key: `Collision on ${squareName({ x, y })}`,
    seat: null,
    isInAction: true,
  }));
  return [whole, ...pieces, ...blasts];
}
