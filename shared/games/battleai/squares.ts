import { type Cell, cellsHolding, type Grid, tileAt } from '../../maps/grid';

export const side = 5;
export const empty = '-';
export const wall = '#';
export const mine = 'M';
/** By seat. A team's letter is also the character of its bases. */
export const teams = 'AB';
export const columns = 'ABCDE';
export const seats: readonly number[] = [0, 1];

export interface Piece extends Cell {
  readonly seat: number;
  readonly kind: 'base' | 'unit';
}

export function symbolOf({ seat, kind }: Pick<Piece, 'seat' | 'kind'>): string {
  return (kind === 'base' ? teams : teams.toLowerCase()).charAt(seat);
}

export function pieceAt(board: Grid, { x, y }: Cell): Piece | null {
  const symbol = tileAt(board, { x, y }) ?? empty;
  const seat = teams.indexOf(symbol.toUpperCase());
  return seat < 0 ? null : { x, y, seat, kind: teams.includes(symbol) ? 'base' : 'unit' };
}

/** In reading order. */
export function piecesOn(board: Grid): Piece[] {
  return cellsHolding(board, teams + teams.toLowerCase()).flatMap(
    (cell) => pieceAt(board, cell) ?? [],
  );
}

export function countPieces(board: Grid, seat: number, kind: Piece['kind']): number {
  return cellsHolding(board, symbolOf({ seat, kind })).length;
}

export function neighboursOf({ x, y }: Cell): Cell[] {
  return [
    { x, y: y - 1 },
    { x, y: y + 1 },
    { x: x - 1, y },
    { x: x + 1, y },
  ].filter((cell) => Math.min(cell.x, cell.y) >= 0 && Math.max(cell.x, cell.y) < side);
}

/** Such as "B3". */
export function squareName({ x, y }: Cell): string {
  return `${columns.charAt(x)}${y + 1}`;
}
