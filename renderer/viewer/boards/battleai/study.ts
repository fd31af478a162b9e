import { itemAt, range } from '@shared/collections';
import { isLegal, judge } from '@shared/games/battleai/orders';
import { minesWorkedBy, yieldOf } from '@shared/games/battleai/production';
import { type Piece, piecesOn, side, squareName } from '@shared/games/battleai/squares';
import type { BattleState } from '@shared/games/battleai/state';
import { isSameCell } from '@shared/maps/grid';
import { capitalised } from '@shared/words';
import { cellRadius, type Study, type Unit } from '../study';
import { subjects } from './subjects';

const squares = range(side * side).map((index) => ({
  x: index % side,
  y: Math.floor(index / side),
}));

export const study: Study<BattleState> = {
  cellSize: 1,
  marks: { collision: 'kill', 'base-destroyed': 'kill' },
  units: (state) => piecesOn(state.board).map((piece) => unitOf(state, piece)),
  subjects,
};

function unitOf({ board, material }: BattleState, piece: Piece): Unit {
  const { x, y, seat, kind } = piece;
  const funds = itemAt(material, seat);
  const targets = () =>
    squares.filter((square) => {
      const order = judge(board, seat, funds, `${squareName(piece)}-${squareName(square)}`);
      return isLegal(order) && !isSameCell(square, piece);
    });
  return {
    x,
    y,
    radius: cellRadius,
    title: `${capitalised(kind)} on ${squareName(piece)}`,
    seat,
    facts: { Yield: yieldOf(board, piece), 'Team’s material': funds },
    ranges: () => [
      { label: kind === 'base' ? 'Can send a unit to' : 'Can move to', cells: targets() },
      { label: 'Mines worked', cells: minesWorkedBy(board, piece) },
    ],
  };
}
