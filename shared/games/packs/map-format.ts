import { range } from '../../collections';
import {
  type Cell,
  cellsHolding,
  distancesFrom,
  type Grid,
  gridWidth,
  unreachable,
} from '../../maps/grid';
import type { MapFormat, MapProblem } from '../../maps/map-format';
import type { MapPalette } from '../../maps/palette';
import { counted } from '../../words';
import type { Game, Pack, PackTile } from '../game';
import { readPackMap } from './read-map';

/** Reads, checks and judges the maps of a pack, from its tiles alone. */
export function packMapFormat(game: Game, pack: Pack, palette: MapPalette): MapFormat {
  const charactersOf = (isWanted: (tile: PackTile) => unknown) =>
    Object.entries(pack.tiles).flatMap(([character, tile]) => (isWanted(tile) ? character : []));
  const alphabet = charactersOf(() => true);
  const solid = charactersOf((tile) => tile.solid);
  const startsOf = (grid: Grid, seat: number) =>
    cellsHolding(grid, charactersOf(({ start }) => start === seat).join(''));
  const [feature = palette.ground] = charactersOf(
    (tile) => !tile.blank && !tile.solid && tile.start === undefined,
  );

  function seats(grid: Grid): number {
    if (palette.seatTiles.length === 0) return game.seats.max;
    let count = 0;
    while (count < game.seats.max && startsOf(grid, count).length > 0) count++;
    return count;
  }

  function problems(grid: Grid): MapProblem[] {
    const count = seats(grid);
    const starts = range(game.seats.max).map((seat) => startsOf(grid, seat));
    const found: MapProblem[] = [];
    const warn = (message: string, cells: readonly Cell[]) =>
      found.push({ severity: 'warning', message, cells });
    if (count < game.seats.min) {
      const message = `Start ${count + 1} is missing, and the game needs ${counted(game.seats.min, 'start')}`;
      found.push({ severity: 'error', message, cells: [] });
    }
    const reach = distancesFrom(grid, starts[0] ?? [], solid.join(''));
    const isReached = ({ x, y }: Cell) => reach[y * gridWidth(grid) + x] !== unreachable;
    for (const [seat, cells] of starts.entries()) {
      const start = `Start ${seat + 1}`;
      if (cells.length === 0) continue;
      if (cells.length > 1) warn(`${start} is on the map ${cells.length} times`, cells);
      if (seat > count) warn(`${start} is not used, because start ${count + 1} is missing`, cells);
      else if (seat > 0 && !cells.some(isReached))
        warn(`${start} is walled off from start 1`, cells);
    }
    return found;
  }

  const look = {
    alphabet: alphabet.join(''),
    isWhole: (rows: Grid) => seats(rows) >= game.seats.min,
  };
  return {
    palette,
    look,
    read: (text) => readPackMap(text, look, palette.ground),
    problems,
    seats,
    judging: {
      terrain: {
        wall: solid[0] ?? palette.ground,
        feature: { tile: feature, name: pack.tiles[feature]?.name ?? '' },
      },
      distanceUnit: 'steps',
      distances: (grid, seat) => distancesFrom(grid, startsOf(grid, seat), solid.join('')),
      danger: null,
      deaths: () => [],
    },
  };
}
