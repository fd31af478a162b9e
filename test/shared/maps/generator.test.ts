import fc from 'fast-check';
import { mapFormatOf } from '@shared/games/game-tools';
import { expect, test } from 'vitest';
import { symmetries, withImages } from '@shared/maps/editing/symmetry';
import {
  generatedSides,
  generateMap,
  mostPercent,
  type Recipe,
} from '@shared/maps/generator/generate-map';
import {
  cellsHolding,
  distancesFrom,
  gridSize,
  gridToText,
  tileAt,
  unreachable,
} from '@shared/maps/grid';
import { findGame, games } from '../../support/games';

test.for(games.filter(({ maps }) => maps))(
  'every generated map of $name is playable, connected and symmetric',
  (game) => {
    const format = mapFormatOf(game);
    const { palette, judging } = format;
    const { min, max } = generatedSides(palette);
    const side = fc.integer({ min, max: Math.min(max, 18) });
    const recipes = fc
      .record({
        width: side,
        height: side,
        seed: fc.nat(),
        style: fc.constantFrom('open', 'maze'),
        symmetry: fc.constantFrom(...symmetries),
        wallPercent: fc.nat(mostPercent.walls),
        featurePercent: fc.nat(mostPercent.features),
      })
      .map((recipe) =>
        recipe.symmetry === 'quarter-turn' ? { ...recipe, height: recipe.width } : recipe,
      );
    const [starts] = palette.seatTiles;
    const terrainOf = (tile = '') => (starts.includes(tile) ? 'start' : tile);

    const isSound = (recipe: Recipe) => {
      const grid = generateMap(format, recipe);
      expect(gridSize(grid)).toEqual({ width: recipe.width, height: recipe.height });
      expect(format.problems(grid)).toEqual([]);
      expect(format.seats(grid)).toBe(game.seats.max);
      expect(format.read(gridToText(grid))).toEqual(grid);

      const open = cellsHolding(grid, palette.ground + starts);
      const distances = distancesFrom(
        grid,
        [open[0]],
        judging.terrain.wall + judging.terrain.feature.tile,
      );
      expect(open.filter(({ x, y }) => distances[y * recipe.width + x] === unreachable)).toEqual(
        [],
      );

      const images = grid.flatMap((row, y) =>
        row
          .split('')
          .flatMap((tile, x) => withImages({ x, y, tile }, recipe, recipe.symmetry, palette)),
      );
      expect(
        images.filter((image) => terrainOf(tileAt(grid, image)) !== terrainOf(image.tile)),
      ).toEqual([]);
    };
    fc.assert(fc.property(recipes, isSound), { seed: 6, numRuns: 300 });
  },
);

const format = mapFormatOf(findGame('scriptbot'));
const recipe: Recipe = {
  width: 41,
  height: 41,
  seed: 1,
  style: 'open',
  symmetry: 'half-turn',
  wallPercent: 15,
  featurePercent: 4,
};

test('a seed always gives the same map, and another seed another', () => {
  expect(generateMap(format, recipe)).toEqual(generateMap(format, recipe));
  expect(generateMap(format, { ...recipe, seed: 2 })).not.toEqual(generateMap(format, recipe));
});

test.for([
  ['open', 0],
  ['open', 25],
  ['maze', 35],
] as const)(
  'the %s style covers about %i cells in 100 with walls when asked to',
  ([style, wallPercent]) => {
    const inside = generateMap(format, { ...recipe, style, wallPercent })
      .slice(1, -1)
      .map((row) => row.slice(1, -1));
    const percentOf = (tile: string) => (100 * cellsHolding(inside, tile).length) / 39 ** 2;
    expect(Math.abs(percentOf('#') - wallPercent)).toBeLessThan(2);
    expect(Math.abs(percentOf('!') - recipe.featurePercent)).toBeLessThan(1);
  },
);

test('a recipe that cannot be followed says why', () => {
  expect(() => generateMap(format, { ...recipe, width: 201 })).toThrow('5 to 200 cells');
  expect(() => generateMap(format, { ...recipe, width: 9, symmetry: 'quarter-turn' })).toThrow(
    'square',
  );
});
