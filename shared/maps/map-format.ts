import { InputError } from '../input-error';
import { type Cell, type Grid, gridToText } from './grid';
import type { MapJudging } from './judging';
import type { MapPalette } from './palette';

export interface MapFormat {
  readonly palette: MapPalette;
  readonly judging: MapJudging;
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
}

export function describeProblem({ message, cells: [cell] }: MapProblem): string {
  return cell ? `${message} (row ${cell.y + 1}, column ${cell.x + 1}).` : `${message}.`;
}

/** The canonical text of a map that can be played, and any warnings about it. */
export function readPlayableMap(
  format: MapFormat,
  text: string,
): { text: string; warnings: string[] } {
  const grid = format.read(text);
  const problems = format.problems(grid);
  const errors = problems.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw new InputError(errors.map(describeProblem).join(' '));
  return { text: gridToText(grid), warnings: problems.map(describeProblem) };
}
