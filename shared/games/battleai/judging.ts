import { itemAt } from '../../collections';
import { type Cell, type Grid, tileAt, unreachable } from '../../maps/grid';
import type { MapJudging } from '../../maps/judging';
import { empty, mine, neighboursOf, piecesOn, side, wall } from './squares';
import type { BattleState } from './state';

export const battleJudging: MapJudging<BattleState> = {
  terrain: { wall, feature: { tile: mine, name: 'Mines' } },
  distanceUnit: 'moves',
  distances,
  danger: null,
  deaths: (_, { collisions }) => collisions.flatMap(({ pieces }) => pieces),
};

/** For a lone unit. It crosses a chain of mines in one move, and ends on the enemy that it meets. */
function distances(grid: Grid, seat: number): Int32Array {
  const moves = new Int32Array(side * side).fill(unreachable);
  const indexOf = ({ x, y }: Cell) => y * side + x;
  const queue: Cell[] = piecesOn(grid).filter((piece) => piece.seat === seat);
  for (const piece of queue) moves[indexOf(piece)] = 0;

  const crossedMines = new Set<number>();
  const leave = (from: Cell, move: number) => {
    for (const cell of neighboursOf(from)) {
      const [tile, index] = [tileAt(grid, cell), indexOf(cell)];
      if (tile === wall || moves[index] !== unreachable || crossedMines.has(index)) continue;
      if (tile === mine) {
        crossedMines.add(index);
        leave(cell, move);
      } else {
        moves[index] = move;
        if (tile === empty) queue.push(cell);
      }
    }
  };
  for (const cell of queue) leave(cell, itemAt(moves, indexOf(cell)) + 1);
  return moves;
}
