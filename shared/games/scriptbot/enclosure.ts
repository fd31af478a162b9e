import { range } from '../../collections';
import {
  type Cell,
  cellsHolding,
  distancesFrom,
  type Grid,
  gridWidth,
  unreachable,
} from '../../maps/grid';
import { floor, ids, self, trap, wall } from './tiles';

function edgeOf(grid: Grid): Cell[] {
  const width = gridWidth(grid);
  return [
    ...range(width).flatMap((x) => [0, grid.length - 1].map((y) => ({ x, y }))),
    ...range(grid.length).flatMap((y) => [0, width - 1].map((x) => ({ x, y }))),
  ];
}

/** Which cells can be reached from beyond the grid's edge without crossing a wall. */
function findOutside(grid: Grid): (cell: Cell) => boolean {
  const width = gridWidth(grid);
  const distances = distancesFrom(grid, edgeOf(grid), wall);
  return ({ x, y }) => distances[y * width + x] !== unreachable;
}

/** Makes a map of any shape a rectangle. One that leaks is left as drawn, to show its gap. */
export function fillOutside(grid: Grid): Grid {
  const isOutside = findOutside(grid);
  const starts = cellsHolding(grid, ids + self);
  if (starts.length === 0 || starts.some(isOutside)) return grid;
  return grid.map((row, y) =>
    row.replace(/[^#]/g, (tile, x: number) => (isOutside({ x, y }) ? wall : tile)),
  );
}

/** What `fillOutside` turns into wall, in a map that does not leak. */
export function cellsOutside(grid: Grid): Cell[] {
  const isWalled = edgeOf(grid).every(({ x, y }) => grid[y]?.[x] === wall);
  return isWalled ? [] : cellsHolding(grid, floor + trap).filter(findOutside(grid));
}

/** The cells through which a bot could walk out of the map. */
export function gapsInWall(grid: Grid): Cell[] {
  const leaking = cellsHolding(grid, ids + self).filter(findOutside(grid));
  if (leaking.length === 0) return [];

  const width = gridWidth(grid);
  const reached = distancesFrom(grid, leaking, wall);
  const gaps = outlineOf(grid).filter(({ x, y }) => reached[y * width + x] !== unreachable);
  return gaps.length > 0 ? gaps : leaking;
}

/**
 * Where a walk in from the grid's edge first meets the map, in reading order. It has to be a walk:
 * where the lines through two gaps cross, a cell in the middle lies between no walls either.
 */
function outlineOf(grid: Grid): Cell[] {
  const width = gridWidth(grid);
  const isBeyond = findBeyondOutline(grid);
  const isSeen = new Uint8Array(width * grid.length);
  const outline: Cell[] = [];
  const beyond: Cell[] = [];
  const visit = (x: number, y: number) => {
    if (x < 0 || x >= width || isSeen[y * width + x] !== 0) return;
    isSeen[y * width + x] = 1;
    (isBeyond(x, y) ? beyond : outline).push({ x, y });
  };
  for (const { x, y } of edgeOf(grid)) visit(x, y);
  for (const { x, y } of beyond) {
    visit(x - 1, y);
    visit(x + 1, y);
    visit(x, y - 1);
    visit(x, y + 1);
  }
  return outline.sort((first, second) => first.y - second.y || first.x - second.x);
}

/** A cell is beyond the outline when it lies between walls neither across nor down. */
function findBeyondOutline(grid: Grid): (x: number, y: number) => boolean {
  const across = grid.map((row) => ({ first: row.indexOf(wall), last: row.lastIndexOf(wall) }));
  const down = range(gridWidth(grid)).map((x) => ({
    first: grid.findIndex((row) => row[x] === wall),
    last: grid.findLastIndex((row) => row[x] === wall),
  }));
  const holds = (walls: { first: number; last: number } | undefined, position: number) =>
    walls !== undefined && walls.first >= 0 && walls.first <= position && position <= walls.last;
  return (x, y) => !holds(across[y], x) && !holds(down[x], y);
}
