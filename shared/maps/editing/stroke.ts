import { type Cell, type Grid, gridSize, isSameCell } from '../grid';
import { type Easel, paintCells } from './paint';
import { type Drawing, moved } from './selection';
import {
  areaBetween,
  cellsIn,
  isWithin,
  lineBetween,
  nearestCell,
  outlineOf,
  regionAround,
} from './shapes';

export type Shape = 'freehand' | 'line' | 'outline' | 'block' | 'region' | 'selection';

export interface Brush extends Easel {
  readonly shape: Shape;
  readonly tile: string;
}

/** One press, drag and release. Until it is recorded, dropping it leaves no trace. */
export interface Stroke {
  readonly brush: Brush;
  readonly before: Drawing;
  readonly from: Cell;
  readonly to: Cell;
  readonly drawing: Drawing;
}

export function beginStroke(before: Drawing, brush: Brush, cell: Cell): Stroke {
  return extendStroke({ brush, before, from: cell, to: cell, drawing: before }, cell);
}

export function extendStroke(stroke: Stroke, cell: Cell): Stroke {
  const to = nearestCell(cell, gridSize(stroke.before.grid));
  const drawing =
    stroke.brush.shape === 'selection'
      ? selectedOrMoved(stroke, to)
      : { grid: painted(stroke, to), selection: null };
  return { ...stroke, to, drawing };
}

function selectedOrMoved({ before, from, brush }: Stroke, to: Cell): Drawing {
  if (before.selection && isWithin(from, before.selection.area)) {
    return moved(before, { x: to.x - from.x, y: to.y - from.y }, brush);
  }
  const isDismissal = before.selection !== null && isSameCell(from, to);
  return { grid: before.grid, selection: isDismissal ? null : { area: areaBetween(from, to) } };
}

function painted(stroke: Stroke, to: Cell): Grid {
  const { brush, before, drawing } = stroke;
  const { tile, shape, palette } = brush;
  // There is only one, so it follows the pointer and leaves no trail.
  if (palette.singleTiles.includes(tile)) return paintCells(before.grid, [to], tile, brush);
  const isCumulative = shape === 'freehand' || shape === 'region';
  return paintCells((isCumulative ? drawing : before).grid, cellsUnder(stroke, to), tile, brush);
}

function cellsUnder({ brush, before, drawing, from, to: last }: Stroke, to: Cell): Cell[] {
  if (brush.shape === 'freehand') return lineBetween(last, to);
  if (brush.shape === 'line') return lineBetween(from, to);
  if (brush.shape === 'outline') return outlineOf(areaBetween(from, to));
  if (brush.shape === 'block') return cellsIn(areaBetween(from, to));
  // A fill happens on the press alone, or a slip of the hand would flood the next room.
  if (drawing !== before) return [];
  const alphabet = brush.palette.tiles.map(({ character }) => character).join('');
  return regionAround(before.grid, from, alphabet);
}
