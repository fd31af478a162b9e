import {
  type Cell,
  distancesFrom,
  type Grid,
  gridWidth,
  type Size,
  tileAt,
  unreachable,
} from '../grid';

export interface Area extends Cell, Size {}

export function areaBetween(from: Cell, to: Cell): Area {
  return {
    x: Math.min(from.x, to.x),
    y: Math.min(from.y, to.y),
    width: Math.abs(to.x - from.x) + 1,
    height: Math.abs(to.y - from.y) + 1,
  };
}

export function isWithin({ x, y }: Cell, area: Area): boolean {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

export function nearestCell({ x, y }: Cell, { width, height }: Size): Cell {
  return { x: Math.max(0, Math.min(x, width - 1)), y: Math.max(0, Math.min(y, height - 1)) };
}

/** In reading order. */
export function cellsIn(area: Area): Cell[] {
  const cells: Cell[] = [];
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) cells.push({ x, y });
  }
  return cells;
}

export function outlineOf({ x, y, width, height }: Area): Cell[] {
  return [
    { x, y, width, height: 1 },
    { x, y: y + height - 1, width, height: 1 },
    { x, y, width: 1, height },
    { x: x + width - 1, y, width: 1, height },
  ].flatMap(cellsIn);
}

export function lineBetween(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (start: number, end: number, step: number) =>
    start + Math.round(((end - start) * step) / Math.max(steps, 1));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: along(from.x, to.x, step),
    y: along(from.y, to.y, step),
  }));
}

/** The cells of one tile that are joined to this one, side by side. */
export function regionAround(grid: Grid, cell: Cell, alphabet: string): Cell[] {
  const tile = tileAt(grid, cell);
  if (tile === undefined) return [];
  const width = gridWidth(grid);
  const distances = distancesFrom(grid, [cell], alphabet.replace(tile, ''));
  const cells: Cell[] = [];
  for (let index = 0; index < distances.length; index++) {
    if (distances[index] === unreachable) continue;
    const x = index % width;
    cells.push({ x, y: (index - x) / width });
  }
  return cells;
}
