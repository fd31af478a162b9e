import { itemAt, range } from '../../collections';
import { InputError } from '../../input-error';
import { Random } from '../../random';
import {
  fitsSymmetry,
  imagesOf,
  type Placement,
  type Symmetry,
  withImages,
} from '../editing/symmetry';
import { type Cell, type Grid, isSameCell, type Size, withTile } from '../grid';
import type { MapFormat } from '../map-format';
import type { MapPalette } from '../palette';
import { Site } from './site';
import { connect, digMaze, scatterWalls } from './terrain';

export interface Recipe extends Size {
  readonly seed: number;
  readonly style: 'open' | 'maze';
  readonly symmetry: Symmetry;
  /** Of the cells within the border. Keeping the ground connected can take some away. */
  readonly wallPercent: number;
  readonly featurePercent: number;
}

export const mostPercent = { walls: 50, features: 25 } as const;

/** Room for four starts off the axes of any symmetry. */
const leastSide = 5;
/** Each start is the best of this many tries: apart from the others, but not always in a corner. */
const startTries = 10;

export function generatedSides({ sides }: MapPalette) {
  return { min: Math.max(sides.min, leastSide), max: sides.max };
}

/** Why a recipe gives no map, or null when it gives one. */
export function recipeObjection(palette: MapPalette, recipe: Recipe): string | null {
  const { min, max } = generatedSides(palette);
  const fits = (side: number) => Number.isInteger(side) && side >= min && side <= max;
  if (!fits(recipe.width) || !fits(recipe.height))
    return `Each side must be ${min} to ${max} cells.`;
  return fitsSymmetry(recipe, recipe.symmetry) ? null : 'A quarter-turn needs a square map.';
}

/** A playable map with a start for every seat, all of whose ground is connected. */
export function generateMap({ palette, judging }: MapFormat, recipe: Recipe): Grid {
  const objection = recipeObjection(palette, recipe);
  if (objection) throw new InputError(objection);
  const { ground, border } = palette;
  const { wall, feature } = judging.terrain;
  const random = Random.forPurpose(String(recipe.seed), 'map generator');
  const margin = border === null ? 0 : 2;
  const size = { width: recipe.width - margin, height: recipe.height - margin };
  // A game that lacks walls or features has its ground in their place.
  const wallPercent = wall === ground ? 0 : recipe.wallPercent;
  const featurePercent = feature.tile === ground ? 0 : recipe.featurePercent;
  const isMaze = recipe.style === 'maze' && wall !== ground;

  const site = new Site(size, recipe.symmetry, isMaze ? wall : ground);
  // A maze's features take the place of walls, as they would block its passages.
  if (isMaze) digMaze(site, { ground, wall }, wallPercent + featurePercent, random);
  else scatterWalls(site, { ground, wall }, wallPercent, random);
  const bed = isMaze ? wall : ground;
  for (const cell of random.shuffled(site.cells.filter((place) => site.at(place) === bed))) {
    if (site.percentOf(feature.tile) < featurePercent) site.lay(cell, feature.tile);
  }
  const starts = chooseStarts(site, palette, random);
  for (const start of starts) site.lay(start, ground);
  const origin = starts[0] ?? { x: 0, y: 0 };
  site.lay(origin, ground);
  connect(site, ground, origin);

  const inside = starts.reduce((grid, start) => withTile(grid, start, start.tile), site.toGrid());
  if (border === null) return inside;
  const edge = border.repeat(recipe.width);
  return [edge, ...inside.map((row) => border + row + border), edge];
}

function chooseStarts({ cells, size, symmetry }: Site, palette: MapPalette, random: Random) {
  // A cell on an axis has fewer images than a corner, and would leave some player without a start.
  const imageCount = (cell: Cell) => imagesOf(cell, size, symmetry).length;
  const fullSet = imageCount({ x: 0, y: 0 });
  const candidates = cells.filter((cell) => imageCount(cell) === fullSet);

  let starts: Placement[] = [];
  for (const tile of palette.seatTiles[0] ?? '') {
    if (starts.some((start) => start.tile === tile)) continue;
    const placed = starts;
    const free = candidates.filter((cell) => !placed.some((start) => isSameCell(start, cell)));
    const tries = range(startTries).map(() => {
      const cell = itemAt(free, random.below(free.length));
      return [...placed, ...withImages({ ...cell, tile }, size, symmetry, palette)];
    });
    starts = tries.reduce((best, next) => (leastGap(next) > leastGap(best) ? next : best));
  }
  return starts.filter(
    ({ tile }, index) =>
      !palette.singleTiles.includes(tile) ||
      starts.findIndex((start) => start.tile === tile) === index,
  );
}

function leastGap(cells: readonly Cell[]): number {
  const gaps = cells.flatMap((cell, index) =>
    cells.slice(0, index).map(({ x, y }) => Math.abs(x - cell.x) + Math.abs(y - cell.y)),
  );
  return Math.min(...gaps);
}
