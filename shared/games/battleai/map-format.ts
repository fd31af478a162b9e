import { range } from '../../collections';
import { InputError } from '../../input-error';
import type { MapLook } from '../../maps/find-map';
import type { Grid } from '../../maps/grid';
import type { MapFormat, MapProblem } from '../../maps/map-format';
import { mapLines } from '../../maps/map-lines';
import type { MapPalette } from '../../maps/palette';
import type { TextLine } from '../../maps/post-lines';
import { counted } from '../../words';
import { battleJudging } from './judging';
import { countPieces, empty, mine, seats, side, teams, wall } from './squares';

const symbols = empty + wall + mine + teams + teams.toLowerCase();
const squareCount = side * side;

const palette: MapPalette = {
  tiles: [
    { character: wall, name: 'Wall' },
    { character: empty, name: 'Empty' },
    { character: mine, name: 'Mine' },
    ...teams.split('').flatMap((team) => [
      { character: team, name: `Base ${team}` },
      { character: team.toLowerCase(), name: `Unit ${team}` },
    ]),
  ],
  ground: empty,
  seatTiles: [teams, teams.toLowerCase()],
  singleTiles: '',
  border: null,
  sides: { min: side, max: side, standard: side },
};

const look: MapLook = {
  alphabet: `${symbols} \t\v\f`,
  isWhole(rows) {
    const squares = rows.join('').replace(/\s/g, '');
    // One line of nothing but dashes divides a post.
    return squares.length === squareCount && (rows.length > 1 || /[^-]/.test(squares));
  },
};

export const battleMaps: MapFormat = {
  judging: battleJudging,
  palette,
  look,
  read,
  problems,
  seats: () => seats.length,
};

/** As in the original, whitespace means nothing, and that includes where the lines end. */
function read(text: string): Grid {
  const lines = mapLines(text, look).filter((line) => line.text !== '');
  const squares = lines.map(squaresOn).join('');
  if (squares.length !== squareCount) {
    throw new InputError(
      `${placeOfMiscount(lines)}: the map has ${counted(squares.length, 'square')}, ` +
        `and needs ${squareCount} (${side} rows of ${side}).`,
    );
  }
  return range(side).map((row) => squares.slice(row * side, (row + 1) * side));
}

function squaresOn({ text }: TextLine): string {
  return text.replace(/\s/g, '');
}

/** The first square too many, or where the first missing one belongs. */
function placeOfMiscount(lines: readonly TextLine[]): string {
  const ragged = lines.length === side && lines.find((line) => squaresOn(line).length !== side);
  const places = (ragged ? [ragged] : lines).flatMap(({ number, offset, text }) =>
    Array.from(text.matchAll(/\S/g), ({ index }) => ({ number, column: offset + index + 1 })),
  );
  const surplus = places[ragged ? side : squareCount];
  const { number = 1, column = 0 } = surplus ?? places.at(-1) ?? {};
  return `Line ${number}, column ${surplus ? column : column + 1}`;
}

function problems(grid: Grid): MapProblem[] {
  const error = (message: string): MapProblem => ({ severity: 'error', message, cells: [] });
  if (grid.length !== side || grid.some((row) => row.length !== side)) {
    return [error(`The map must have ${side} rows of ${side} squares`)];
  }
  return seats
    .filter((seat) => countPieces(grid, seat, 'base') === 0)
    .map((seat) => error(`Team ${teams.charAt(seat)} has no base`));
}
