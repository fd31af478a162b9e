import { itemAt } from '../collections';

/** Of a symmetric, positive definite matrix, which is overwritten with its Cholesky factor. */
export function diagonalOfInverse(rows: readonly Float64Array[]): number[] {
  for (const [place, row] of rows.entries()) {
    for (let column = 0; column <= place; column++) {
      const above = itemAt(rows, column);
      const rest = itemAt(row, column) - dot(row, above, 0, column);
      row[column] = column === place ? Math.sqrt(rest) : rest / itemAt(above, column);
    }
  }
  // Each entry of the diagonal is the squared length of one column of the factor's inverse.
  const solved = new Float64Array(rows.length);
  return rows.map((_, first) => {
    for (let place = first; place < rows.length; place++) {
      const row = itemAt(rows, place);
      solved[place] =
        (Number(place === first) - dot(row, solved, first, place)) / itemAt(row, place);
    }
    return dot(solved, solved, first, rows.length);
  });
}

function dot(first: Float64Array, second: Float64Array, from: number, to: number): number {
  let total = 0;
  for (let index = from; index < to; index++) total += (first[index] ?? 0) * (second[index] ?? 0);
  return total;
}
