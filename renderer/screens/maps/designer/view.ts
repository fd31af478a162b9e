import type { Area } from '@shared/maps/editing/shapes';
import type { Cell, Size } from '@shared/maps/grid';
import type { Box, Point } from '@renderer/viewer/boards/pen';

/** Where the map's corner is on the canvas, and a cell's side. All in device pixels. */
export interface View extends Point {
  readonly cell: number;
}

/** From this size up a cell is a picture, and a whole number of pixels so that it stays sharp. */
export const smallestPicture = 10;
const [smallestCell, largestCell] = [1, 256];

function allowed(cell: number, round: (value: number) => number): number {
  const bounded = Math.max(smallestCell, Math.min(cell, largestCell));
  return bounded < smallestPicture ? bounded : round(bounded);
}

export function fittedView(map: Size, canvas: Size, margin: number): View {
  const room = Math.min(
    (canvas.width - 2 * margin) / map.width,
    (canvas.height - 2 * margin) / map.height,
  );
  const cell = allowed(room, Math.floor);
  return {
    cell,
    x: Math.round((canvas.width - cell * map.width) / 2),
    y: Math.round((canvas.height - cell * map.height) / 2),
  };
}

/** What is under `point` stays there. */
export function zoomedView(view: View, factor: number, point: Point): View {
  const cell = allowed(view.cell * factor, factor > 1 ? Math.ceil : Math.floor);
  const about = (corner: number, fixed: number) =>
    Math.round(fixed - ((fixed - corner) * cell) / view.cell);
  return { cell, x: about(view.x, point.x), y: about(view.y, point.y) };
}

/** Some of the map always stays in sight. */
export function pannedView(view: View, by: Point, map: Size, canvas: Size): View {
  const along = (corner: number, cells: number, room: number) => {
    const kept = Math.min(cells * view.cell, room / 4);
    return Math.round(Math.max(kept - cells * view.cell, Math.min(corner, room - kept)));
  };
  return {
    cell: view.cell,
    x: along(view.x + by.x, map.width, canvas.width),
    y: along(view.y + by.y, map.height, canvas.height),
  };
}

/** How far to pan to bring a cell into sight. */
export function offsetTo(view: View, { x, y }: Cell, canvas: Size): Point {
  const along = (start: number, room: number) =>
    Math.max(0, -start) + Math.min(0, room - start - view.cell);
  return {
    x: along(view.x + x * view.cell, canvas.width),
    y: along(view.y + y * view.cell, canvas.height),
  };
}

export function cellAt(view: View, { x, y }: Point): Cell {
  return { x: Math.floor((x - view.x) / view.cell), y: Math.floor((y - view.y) / view.cell) };
}

export function boxOf(view: View, { x, y, width = 1, height = 1 }: Cell & Partial<Size>): Box {
  const { cell } = view;
  return { x: view.x + x * cell, y: view.y + y * cell, width: width * cell, height: height * cell };
}

/** The cells of the map that show, if only in part. */
export function visibleArea(view: View, map: Size, canvas: Size): Area {
  const first = cellAt(view, { x: 0, y: 0 });
  const last = cellAt(view, { x: canvas.width, y: canvas.height });
  const [x, y] = [Math.max(0, first.x), Math.max(0, first.y)];
  const [right, bottom] = [Math.min(map.width, last.x + 1), Math.min(map.height, last.y + 1)];
  return { x, y, width: right - x, height: bottom - y };
}
