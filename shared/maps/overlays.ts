import { itemAt, range } from '../collections';
import { type Cell, type Grid, gridWidth, unreachable } from './grid';
import type { Danger, MapJudging } from './judging';

/** A wash over one cell. The label carries the same fact, so that colour never stands alone. */
export interface Tint {
  /** Whose colour to use, or null for one that is nobody's. */
  readonly seat: number | null;
  /** From 0 to 1. */
  readonly strength: number;
  readonly label: string;
}

export interface CellTint {
  /** Cells that look alike share one object, so a painter need work each out only once. */
  at(cell: Cell): Tint | null;
}

export interface DeathCount extends Cell {
  readonly count: number;
}

/** Even the least of a scale must show against a cell that is not on it. */
const faintest = 0.2;

function strengthOf(share: number): number {
  return faintest + (1 - faintest) * share;
}

function tintOver(grid: Grid, values: Int32Array, tint: (value: number) => Tint): CellTint {
  const width = gridWidth(grid);
  const tints: Tint[] = [];
  return {
    at({ x, y }) {
      const value = (x >= 0 && x < width ? values[y * width + x] : undefined) ?? unreachable;
      return value === unreachable ? null : (tints[value] ??= tint(value));
    },
  };
}

export function distanceOverlay(judging: MapJudging, grid: Grid, seat: number) {
  const distances = judging.distances(grid, seat);
  const farthest = distances.reduce((most, distance) => Math.max(most, distance), 0);
  const tint = tintOver(grid, distances, (distance) => ({
    seat,
    strength: strengthOf(1 - distance / Math.max(farthest, 1)),
    label: String(distance),
  }));
  return { tint, farthest };
}

/** Who reaches each cell first, and how many cells that gives each seat. */
export function territoryOverlay(judging: MapJudging, grid: Grid, seats: number) {
  const bySeat = range(seats).map((seat) => judging.distances(grid, seat));
  const level = seats;
  const counts = range(seats + 1).fill(0);
  const owners = new Int32Array(grid.length * gridWidth(grid)).map((_, index) => {
    let [owner, nearest] = [unreachable, Infinity];
    for (const [seat, distances] of bySeat.entries()) {
      const distance = itemAt(distances, index);
      if (distance === unreachable || distance > nearest) continue;
      owner = distance === nearest ? level : seat;
      nearest = distance;
    }
    if (owner !== unreachable) counts[owner] = itemAt(counts, owner) + 1;
    return owner;
  });
  const tint = tintOver(grid, owners, (owner) =>
    owner === level
      ? { seat: null, strength: faintest, label: '=' }
      : { seat: owner, strength: 0.6, label: String(owner + 1) },
  );
  return { tint, cellsBySeat: counts.slice(0, seats), levelCells: itemAt(counts, level) };
}

export function dangerOverlay(danger: Danger, grid: Grid, costs: Int32Array) {
  const tint = tintOver(grid, costs, (cost) => ({
    seat: null,
    strength: strengthOf(1 - (cost - 1) / (danger.budget - 1)),
    label: String(cost),
  }));
  return { tint, cells: costs.reduce((cells, cost) => cells + Number(cost !== unreachable), 0) };
}

export function deathOverlay(grid: Grid, deaths: readonly DeathCount[]) {
  const width = gridWidth(grid);
  const counts = new Int32Array(grid.length * width).fill(unreachable);
  for (const { x, y, count } of deaths) if (x < width) counts[y * width + x] = count;
  const most = deaths.reduce((highest, { count }) => Math.max(highest, count), 0);
  const tint = tintOver(grid, counts, (count) => ({
    seat: null,
    strength: strengthOf(count / most),
    label: String(count),
  }));
  return { tint, most };
}
