import { type Cell, type Grid, isSameCell, tileAt } from '../../maps/grid';
import { columns, mine, neighboursOf, pieceAt, squareName, wall } from './squares';

export const costs = { build: 10, send: 4, move: 0 } as const;

export interface Move {
  readonly from: Cell;
  readonly to: Cell;
}

export interface LegalOrder extends Move {
  readonly kind: keyof typeof costs;
  /** A shortest chain from the source to the target, with both ends. */
  readonly route: readonly Cell[];
}

/** A reply, judged against the position that it was given. */
export type Order =
  | LegalOrder
  /** The original has no word for waiting: a base aimed at itself is how bots say it. */
  | (Move & { readonly kind: 'pass' })
  | (Move & { readonly kind: 'illegal'; readonly reason: string })
  | { readonly kind: 'unreadable'; readonly text: string };

/** The original looks at five bytes and skips the third, and real entries rely on that. */
const movePattern = /^[A-Ea-e][1-5]\p{ASCII}[A-Ea-e][1-5]/u;

export function parseMove(text: string): Move | null {
  if (!movePattern.test(text)) return null;
  const squareAt = (index: number) => ({
    x: columns.indexOf(text.charAt(index).toUpperCase()),
    y: Number(text.charAt(index + 1)) - 1,
  });
  return { from: squareAt(0), to: squareAt(3) };
}

export function judge(board: Grid, seat: number, material: number, text: string): Order {
  const move = parseMove(text);
  if (!move) return { kind: 'unreadable', text };
  const { from, to } = move;
  const illegal = (reason: string): Order => ({ kind: 'illegal', ...move, reason });
  const piece = pieceAt(board, from);
  if (piece?.seat !== seat) return illegal(`it has no piece on ${squareName(from)}`);

  if (isSameCell(from, to)) {
    if (piece.kind === 'base') return { kind: 'pass', ...move };
    if (material < costs.build) return illegal(shortOf('a base', costs.build, material));
    return { kind: 'build', ...move, route: [from] };
  }

  const obstacle = obstacleOn(board, to, seat);
  if (obstacle) return illegal(`${squareName(to)} is ${obstacle}`);
  const route = findRoute(board, seat, move);
  if (!route) return illegal('no chain of its pieces and mines joins the two');
  if (piece.kind === 'unit') return { kind: 'move', ...move, route };
  if (material < costs.send) return illegal(shortOf('a unit', costs.send, material));
  return { kind: 'send', ...move, route };
}

export function isLegal(order: Order): order is LegalOrder {
  return 'route' in order;
}

function shortOf(purchase: string, cost: number, material: number): string {
  return `${purchase} costs ${cost} and it has ${material}`;
}

/** A team's own base is no obstacle: the original lets a unit run into it. */
function obstacleOn(board: Grid, target: Cell, seat: number): string | null {
  if (tileAt(board, target) === wall) return 'a wall';
  if (tileAt(board, target) === mine) return 'a mine';
  const piece = pieceAt(board, target);
  return piece?.seat === seat && piece.kind === 'unit' ? 'taken by its own unit' : null;
}

function findRoute(board: Grid, seat: number, { from, to }: Move): Cell[] | null {
  const isLink = (cell: Cell) =>
    tileAt(board, cell) === mine || pieceAt(board, cell)?.seat === seat;
  const reached = [{ end: from, route: [from] }];
  for (const { end, route } of reached) {
    for (const next of neighboursOf(end)) {
      if (isSameCell(next, to)) return [...route, next];
      if (isLink(next) && !reached.some((link) => isSameCell(link.end, next))) {
        reached.push({ end: next, route: [...route, next] });
      }
    }
  }
  return null;
}
