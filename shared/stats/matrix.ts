import { itemAt } from '../collections';

/** Gauss-Jordan, in place. The matrix must be positive definite, so no pivot is ever zero. */
export function diagonalOfInverse(rows: readonly Float64Array[]): number[] {
  for (const [step, pivotRow] of rows.entries()) {
    const pivot = itemAt(pivotRow, step);
    pivotRow[step] = 1;
    pivotRow.set(pivotRow.map((value) => value / pivot));
    for (const row of rows) {
      const factor = itemAt(row, step);
      if (row === pivotRow || factor === 0) continue;
      row[step] = 0;
      for (let column = 0; column < row.length; column++) {
        row[column] = (row[column] ?? 0) - factor * (pivotRow[column] ?? 0);
      }
    }
  }
  return rows.map((row, index) => itemAt(row, index));
}
