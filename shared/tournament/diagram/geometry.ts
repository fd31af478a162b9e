/** In the diagram's own units, which are pixels at 100%. */
export const metrics = {
  tieWidth: 220,
  tableWidth: 340,
  /** Of a tie and of a table alike, as is `slotHeight` of a slot and of a row. */
  tieHeaderHeight: 26,
  slotHeight: 32,
  columnGap: 52,
  tieGap: 14,
  roundHeaderHeight: 50,
  bandGap: 36,
  margin: 20,
} as const;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rectangle extends Point {
  readonly width: number;
  readonly height: number;
}

export function heightOfRows(count: number): number {
  return metrics.tieHeaderHeight + count * metrics.slotHeight;
}

/** The middle of a tie's slot or a table's row, from 0. */
export function rowY(box: Rectangle, row: number): number {
  return box.y + heightOfRows(row + 0.5);
}

export function middleOf({ x, y, width, height }: Rectangle): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function overlaps(first: Rectangle, second: Rectangle): boolean {
  return (
    first.x < second.x + second.width &&
    second.x < first.x + first.width &&
    first.y < second.y + second.height &&
    second.y < first.y + first.height
  );
}

export function boundsOf(rectangles: readonly Rectangle[]): Rectangle {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of rectangles) {
    [left, right] = [Math.min(left, x), Math.max(right, x + width)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y + height)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
