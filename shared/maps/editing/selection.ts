import { range } from '../../collections';
import { type Cell, type Grid, gridSize, gridWidth } from '../grid';
import { type Easel, paintCells, place } from './paint';
import { type Area, cellsIn } from './shapes';

/** A map as it is being edited. */
export interface Drawing {
  readonly grid: Grid;
  readonly selection: Selection | null;
}

interface Selection {
  readonly area: Area;
  /** Once moved or pasted it floats, so that it harms nothing it passes over, even the edge. */
  readonly floating?: Floating;
}

interface Floating {
  readonly piece: Grid;
  readonly beneath: Grid;
}

export const turns = {
  flipAcross: (piece: Grid) => piece.map((row) => row.split('').toReversed().join('')),
  flipDown: (piece: Grid) => piece.toReversed(),
  clockwise: (piece: Grid) => transposed(piece.toReversed()),
  anticlockwise: (piece: Grid) => transposed(piece).toReversed(),
} satisfies Record<string, (piece: Grid) => Grid>;
export type Turn = keyof typeof turns;

function transposed(piece: Grid): Grid {
  return range(gridWidth(piece)).map((x) => piece.map((row) => row.charAt(x)).join(''));
}

function cropped(grid: Grid, { x, y, width, height }: Area): Grid {
  return grid.slice(y, y + height).map((row) => row.slice(x, x + width));
}

/** What is selected, or else the whole map. */
export function selectedPiece({ grid, selection }: Drawing): Grid {
  if (!selection) return grid;
  return selection.floating?.piece ?? cropped(grid, selection.area);
}

export function pasted(beneath: Grid, piece: Grid, corner: Cell, easel: Easel): Drawing {
  const area = { x: corner.x, y: corner.y, ...gridSize(piece) };
  const tiles = cellsIn(area).map(({ x, y }) => ({
    x,
    y,
    tile: piece[y - area.y]?.[x - area.x] ?? easel.palette.ground,
  }));
  return { grid: place(beneath, tiles, easel), selection: { area, floating: { piece, beneath } } };
}

function lifted(grid: Grid, { area, floating }: Selection, easel: Easel): Floating {
  return (
    floating ?? {
      piece: cropped(grid, area),
      beneath: paintCells(grid, cellsIn(area), easel.palette.ground, easel),
    }
  );
}

export function withoutSelected(drawing: Drawing, easel: Easel): Drawing {
  const { grid, selection } = drawing;
  return selection ? { grid: lifted(grid, selection, easel).beneath, selection: null } : drawing;
}

export function moved(drawing: Drawing, by: Cell, easel: Easel): Drawing {
  const { grid, selection } = drawing;
  if (!selection || (by.x === 0 && by.y === 0)) return drawing;
  const { piece, beneath } = lifted(grid, selection, easel);
  return pasted(beneath, piece, { x: selection.area.x + by.x, y: selection.area.y + by.y }, easel);
}

/** Turns the selection about its middle, or else the whole map. */
export function turned({ grid, selection }: Drawing, turn: Turn, easel: Easel): Drawing {
  if (!selection) return { grid: turns[turn](grid), selection };
  const { piece, beneath } = lifted(grid, selection, easel);
  const { x, y, width, height } = selection.area;
  const result = turns[turn](piece);
  // Rounding towards zero brings four turns back to where they began.
  const corner = {
    x: x + Math.trunc((width - gridWidth(result)) / 2),
    y: y + Math.trunc((height - result.length) / 2),
  };
  return pasted(beneath, result, corner, easel);
}
