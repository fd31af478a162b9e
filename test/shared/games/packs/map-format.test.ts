import { range } from '@shared/collections';
import { mapFormatOf, readMapText } from '@shared/games/game-tools';
import { describePack } from '@shared/games/packs/describe-pack';
import { manifestSchema } from '@shared/games/packs/manifest';
import { symmetries } from '@shared/maps/editing/symmetry';
import { generateMap } from '@shared/maps/generator/generate-map';
import { expect, test } from 'vitest';

const usual = { '.': { blank: true }, '#': { solid: true }, '>': {} };

function gameWith(others: object, starts = 4) {
  const tiles = {
    ...others,
    ...Object.fromEntries(range(starts).map((start) => [start + 1, { start }])),
  };
  const seats = { min: Math.min(2, starts || 2), max: 8 };
  const manifest = manifestSchema.parse({
    id: 'tally',
    name: 'Tally',
    referee: 'r.js',
    seats,
    tiles,
  });
  return describePack(manifest, { hash: '', pictures: {}, hasMaps: true });
}

test.each([
  [usual, '\ufeff\r\n  >1.\r\n  >.2 \r\n', ['>1.', '>.2']],
  [{ ' ': { blank: true }, ж: {} }, ' 1ж\n\n2\n', [' 1ж', '   ', '2  ']],
])('reads a map whole, whatever its tiles', (tiles, text, grid) => {
  expect(readMapText(gameWith(tiles), text)).toEqual({ grid });
});

test('finds a map under a title, and names a wrong tile', () => {
  const game = gameWith(usual);
  const { grid, note } = readMapText(game, 'My best arena\n\n####\n#12#\n####\n');
  expect(grid).toEqual(['####', '#12#', '####']);
  expect(note).toContain('lines 3 to 5');
  expect(() => readMapText(game, '####\n#1x2\n####\n')).toThrow('Line 2, column 3: "x"');
});

test.each([
  ['1..', 1, 'error', 'Start 2 is missing'],
  ['124', 2, 'warning', 'Start 4 is not used'],
  ['122', 2, 'warning', 'Start 2 is on the map 2 times'],
  ['1#2', 2, 'warning', 'Start 2 is walled off'],
])('%s seats %i, with a problem', (row, seats, severity, words) => {
  const format = mapFormatOf(gameWith(usual));
  expect(format.seats([row])).toBe(seats);
  expect(format.problems([row])).toMatchObject([
    { severity, message: expect.stringContaining(words) },
  ]);
});

test.each(range(9))(
  'generates sound maps with %i starts, with or without other tiles',
  (starts) => {
    for (const tiles of [usual, { '.': { blank: true } }]) {
      const format = mapFormatOf(gameWith(tiles, starts));
      for (const [seed, symmetry] of symmetries.entries()) {
        for (const style of ['open', 'maze'] as const) {
          const terrain = { style, wallPercent: 30, featurePercent: 5 };
          const grid = generateMap(format, {
            width: 5 + seed,
            height: 5 + seed,
            seed,
            symmetry,
            ...terrain,
          });
          expect(format.problems(grid)).toEqual([]);
          expect(format.seats(grid)).toBe(starts || 8);
        }
      }
    }
  },
);
