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
  /** Between columns that no connector joins. */
  listGap: 20,
  bandGap: 36,
  margin: 20,
};

export type Metrics = Readonly<typeof metrics>;

/** Names keep their size and all else shrinks, so a crowded diagram can be read when it is whole. */
export const compactMetrics: Metrics = {
  tieWidth: 152,
  tableWidth: 264,
  tieHeaderHeight: 15,
  slotHeight: 22,
  columnGap: 26,
  tieGap: 6,
  roundHeaderHeight: 38,
  listGap: 8,
  bandGap: 16,
  margin: 10,
};

/** For a large knockout in a small window. Ties lose their headings, and a row is all name. */
export const denseMetrics: Metrics = {
  ...compactMetrics,
  tieWidth: 126,
  tieHeaderHeight: 0,
  slotHeight: 15,
  columnGap: 14,
  tieGap: 4,
  roundHeaderHeight: 34,
  bandGap: 8,
  margin: 6,
};

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rectangle extends Point, Size {}

/** The largest scale at which the whole of something fits a space. */
export function scaleToFit(content: Size, space: Size): number {
  return Math.min(space.width / content.width, space.height / content.height);
}

export function heightOfRows(count: number, sizes: Metrics = metrics): number {
  return sizes.tieHeaderHeight + count * sizes.slotHeight;
}

/** The middle of a tie's slot or a table's row, from 0. */
export function rowY(box: Rectangle, row: number, sizes: Metrics = metrics): number {
  return box.y + heightOfRows(row + 0.5, sizes);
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
    left = Math.min(left, x);
    right = Math.max(right, x + width);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y + height);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
