import { InputError } from '../../input-error';
import type { MapLook } from '../../maps/find-map';
import {
  type Cell,
  cellsHolding,
  distancesFrom,
  type Grid,
  gridWidth,
  unreachable,
  withTile,
} from '../../maps/grid';
import type { MapFormat, MapProblem } from '../../maps/map-format';
import { mapLines } from '../../maps/map-lines';
import { counted } from '../../words';
import { cellsOutside, fillOutside, gapsInWall } from './enclosure';
import { scriptbotJudging } from './judging';
import { floor, ids, self, trap, wall } from './tiles';

const maxSide = 200;

const look: MapLook = {
  alphabet: wall + trap + ids + self + floor,
  isWhole(rows) {
    if (rows.length < 3 || rows.length > maxSide) return false;
    const width = Math.max(...rows.map((row) => row.length));
    // Room for an indent, but not for text that is far too wide to be a map.
    if (width > 2 * maxSide) return false;
    const grid = rows.map((row) => row.padEnd(width, floor));
    return cellsHolding(grid, ids + self).length > 0 && gapsInWall(grid).length === 0;
  },
};

export const scriptbotMaps: MapFormat = {
  judging: scriptbotJudging,
  palette: {
    tiles: [
      { character: wall, name: 'Wall' },
      { character: floor, name: 'Floor' },
      { character: trap, name: 'Trap' },
      ...ids.split('').map((id) => ({ character: id, name: `Start ${id}` })),
    ],
    ground: floor,
    seatTiles: [ids],
    singleTiles: ids,
    border: wall,
    sides: { min: 3, max: maxSide, standard: 20 },
  },
  look,
  read: (text) => fillOutside(numberStarts(readRectangle(text))),
  problems(grid) {
    const errors = [...wallProblems(grid), ...startProblems(grid)];
    // A drawing with an error is saved as it is.
    return [...errors, ...cutOffStarts(grid), ...(errors.length > 0 ? [] : outsideProblems(grid))];
  },
  seats: (grid) => cellsHolding(grid, ids).length,
};

function readRectangle(text: string): Grid {
  const lines = mapLines(text, look);
  const tooBig = (size: string) =>
    new InputError(`The map has ${size}. The limit is ${maxSide} × ${maxSide}.`);
  if (lines.length > maxSide) throw tooBig(`${lines.length} rows`);
  const blank = lines.find((line) => line.text === '');
  if (blank) throw new InputError(`Line ${blank.number}, column 1: a blank line splits the map.`);

  const indent = Math.min(...lines.map((line) => line.text.search(/\S/)));
  const width = Math.max(...lines.map((line) => line.text.length)) - indent;
  if (width > maxSide) throw tooBig(`${width} columns`);
  return lines.map((line) => line.text.slice(indent).padEnd(width, floor));
}

function numberStarts(grid: Grid): Grid {
  const unused = ids.split('').filter((id) => !grid.some((row) => row.includes(id)));
  let numbered = grid;
  for (const cell of cellsHolding(grid, self)) {
    const id = unused.shift();
    if (id === undefined) break;
    numbered = withTile(numbered, cell, id);
  }
  return numbered;
}

function error(message: string, cells: readonly Cell[] = []): MapProblem {
  return { severity: 'error', message, cells };
}

function wallProblems(grid: Grid): MapProblem[] {
  const gaps = gapsInWall(grid);
  return gaps.length > 0 ? [error('The map is not enclosed: the outer wall has a gap', gaps)] : [];
}

function outsideProblems(grid: Grid): MapProblem[] {
  const cells = cellsOutside(grid);
  if (cells.length === 0) return [];
  const message = `Saving turns ${counted(cells.length, 'cell')} outside the outer wall into wall`;
  return [{ severity: 'warning', message, cells, becomes: wall }];
}

function startProblems(grid: Grid): MapProblem[] {
  const starts = ids.split('').map((id) => cellsHolding(grid, id));
  const needed = Math.max(2, starts.findLastIndex((cells) => cells.length > 0) + 1);
  const problems = starts.slice(0, needed).flatMap((cells, index) => {
    if (cells.length === 0) return [error(`Start ${index + 1} is missing`)];
    return cells.length > 1 ? [error(`Start ${index + 1} appears more than once`, cells)] : [];
  });
  const spare = cellsHolding(grid, self);
  return spare.length > 0
    ? [...problems, error('There are more than four starts', spare)]
    : problems;
}

/** Only a warning: the rules allow it, and the bots then play out their rounds apart. */
function cutOffStarts(grid: Grid): MapProblem[] {
  const starts = cellsHolding(grid, ids);
  if (starts.length > ids.length) return [];
  const width = gridWidth(grid);
  const groups: Cell[][] = [];
  for (const start of starts) {
    if (groups.some((group) => group.includes(start))) continue;
    const distances = distancesFrom(grid, [start], wall + trap);
    groups.push(starts.filter(({ x, y }) => distances[y * width + x] !== unreachable));
  }
  const [, ...smaller] = groups.sort((first, second) => second.length - first.length);
  return smaller.flat().map((cell) => ({
    severity: 'warning',
    message: `Start ${grid[cell.y]?.[cell.x]} is cut off from the others`,
    cells: [cell],
  }));
}
