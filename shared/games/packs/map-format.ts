import { InputError } from '../../input-error';
import { cellsHolding, distancesFrom, type Grid } from '../../maps/grid';
import type { MapFormat, MapProblem } from '../../maps/map-format';
import type { MapPalette } from '../../maps/palette';
import { counted, listed, quoted } from '../../words';
import type { Game, Pack, PackTile } from '../game';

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
    if (count >= game.seats.min) return [];
    const message = `The map has ${counted(count, 'start')}, and the game needs ${game.seats.min}`;
    return [{ severity: 'error', message, cells: [] }];
  }

  return {
    palette,
    look: { alphabet: alphabet.join(''), isWhole: (rows) => problems(rows).length === 0 },
    read: (text) => read(text, alphabet, palette.ground),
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

function read(text: string, alphabet: readonly string[], ground: string): Grid {
  const lines = text
    .replace(/^\ufeff/, '')
    .split(/\r\n|\r|\n/)
    .map((line, index) => ({ number: index + 1, row: ground === ' ' ? line : line.trimEnd() }));
  const drawn = lines.slice(
    lines.findIndex(({ row }) => row !== ''),
    lines.findLastIndex(({ row }) => row !== '') + 1,
  );
  if (drawn.length === 0) throw new InputError('The map is empty.');
  const width = drawn.reduce((widest, { row }) => Math.max(widest, row.length), 0);
  return drawn.map(({ number, row }) => {
    const column = row.split('').findIndex((character) => !alphabet.includes(character));
    if (column !== -1) {
      throw new InputError(
        `Line ${number}, column ${column + 1}: ${quoted(row.charAt(column))} is not a tile. ` +
          `The tiles are ${listed(alphabet.map((character) => quoted(character)))}.`,
      );
    }
    if (row.length === width || ground === ' ') return row.padEnd(width);
    throw new InputError(`Line ${number} has ${counted(row.length, 'tile')}, and needs ${width}.`);
  });
}
