import { itemAt } from '../collections';
import { InputError } from '../input-error';
import type { MapLook } from './find-map';
import { type Cell, type Grid, gridToText } from './grid';
import type { MapJudging } from './judging';
import type { MapPalette } from './palette';

export interface MapFormat {
  readonly palette: MapPalette;
  readonly judging: MapJudging;
  readonly look: MapLook;
  /** Reads a map as people save it. Throws an `InputError` naming the line and column at fault. */
  read(text: string): Grid;
  problems(grid: Grid): MapProblem[];
  /** The most bots that can play on it. */
  seats(grid: Grid): number;
}

export interface MapProblem {
  /** A map with an error cannot be played. One with a warning can, but hardly as was meant. */
  readonly severity: 'error' | 'warning';
  readonly message: string;
  readonly cells: readonly Cell[];
  /** The tile that saving puts in those cells. */
  readonly becomes?: string;
}

/** A drawing as it is saved and played, with the changes that its problems announce. */
export function settledDrawing(format: MapFormat, grid: Grid): Grid {
  const changes = format.problems(grid).filter(({ becomes }) => becomes !== undefined);
  if (changes.length === 0) return grid;
  const rows = grid.map((row) => row.split(''));
  for (const { cells, becomes = '' } of changes) {
    for (const { x, y } of cells) itemAt(rows, y)[x] = becomes;
  }
  return rows.map((row) => row.join(''));
}

export function describeProblem({ message, cells: [cell] }: MapProblem): string {
  return cell ? `${message} (row ${cell.y + 1}, column ${cell.x + 1}).` : `${message}.`;
}

export function readPlayableMap(format: MapFormat, text: string) {
  return playableMap(format, format.read(text));
}

/** The canonical text of a map that can be played, and any warnings about it. */
export function playableMap(format: MapFormat, grid: Grid): { text: string; warnings: string[] } {
  const problems = format.problems(grid);
  const errors = problems.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw new InputError(errors.map(describeProblem).join(' '));
  return { text: gridToText(grid), warnings: problems.map(describeProblem) };
}
