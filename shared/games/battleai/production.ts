import { sum } from '../../collections';
import { type Cell, type Grid, tileAt } from '../../maps/grid';
import { mine, neighboursOf, type Piece, pieceAt, piecesOn } from './squares';

/** A mine is open to a team while no enemy piece stands beside it. */
export function isOpenTo(board: Grid, place: Cell, seat: number): boolean {
  return neighboursOf(place).every((cell) => (pieceAt(board, cell)?.seat ?? seat) === seat);
}

export function minesWorkedBy(board: Grid, piece: Piece): Cell[] {
  return neighboursOf(piece).filter(
    (cell) => tileAt(board, cell) === mine && isOpenTo(board, cell, piece.seat),
  );
}

export function yieldOf(board: Grid, piece: Piece): number {
  const mines = minesWorkedBy(board, piece).length;
  return piece.kind === 'base' ? 2 + 2 * mines : mines;
}

export function incomeOf(board: Grid, seat: number): number {
  const own = piecesOn(board).filter((piece) => piece.seat === seat);
  return sum(own.map((piece) => yieldOf(board, piece)));
}
