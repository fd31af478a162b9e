import { mapFormatOf } from '@shared/games/game-tools';
import { InputError } from '@shared/input-error';
import { type Grid, gridToText, withTile } from '@shared/maps/grid';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readMapFile } from '@main/features/maps/map-files';
import { decodeText } from '@main/files/decode-text';
import { findGame } from '../../../support/games';
import { scratchFile } from '../../../support/scratch';

const runs = { seed: 6, numRuns: 300 };

function rowsOf(tiles: string, width: number, height: number) {
  const exactly = (length: number) => ({ minLength: length, maxLength: length });
  return fc.array(
    fc.string({ unit: fc.constantFrom(...tiles.split('')), ...exactly(width) }),
    exactly(height),
  );
}

const walledMaps = fc
  .tuple(fc.integer({ min: 2, max: 14 }), fc.integer({ min: 1, max: 10 }))
  .chain(([width, height]) => rowsOf('#  !', width, height))
  .map((rows): Grid => {
    const side = '#'.repeat(rows[0]!.length + 2);
    const grid = [side, ...rows.map((row) => `#${row}#`), side];
    return withTile(
      withTile(grid, { x: 1, y: 1 }, '1'),
      { x: side.length - 2, y: rows.length },
      '2',
    );
  });

/** In the order in which they could befall one file. */
const habits: ((text: string) => string)[] = [
  (text) => text.replace(/^(?=.)/gm, '   '),
  (text) => text.replace(/^(?=.)/gm, '\t'),
  (text) => text.replaceAll('\n', '  \n'),
  (text) => text.replaceAll(' ', '\u00a0'),
  (text) => `\n\n${text}\n \n`,
  (text) => `\`\`\`text\n${text}\`\`\`\n`,
  (text) => `Map 1: the pit\n${text}`,
  (text) => `[quote=ann]\n${text}[/quote]\nHave fun!\n`,
  (text) => text.replace(/^(?=.*\n)/gm, '> '),
  (text) => text.replace(/\n$/, ''),
  (text) => text.replaceAll('\n', '\r\n'),
];
const encodings: ((text: string) => Buffer)[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(text, 'latin1'),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
];
const debris = fc.constantFrom(
  ...'#!@125-MAbx \t\r\n\0\u00a0\ufeff'.split(''),
  '💣',
  '```',
  '\n\n',
  'Title\n',
);

describe.each([
  ['scriptbot', walledMaps],
  ['battleai', rowsOf('--#MABab', 5, 5)],
] as [string, fc.Arbitrary<Grid>][])('a map of %s', (game, grids) => {
  const format = mapFormatOf(findGame(game));

  it('reads back as it was written, however it is then saved', () => {
    const property = fc.property(
      grids,
      fc.subarray(habits),
      fc.constantFrom(...encodings),
      (grid, chosen, encode) => {
        const saved = chosen.reduce((text, habit) => habit(text), gridToText(grid));
        expect(format.read(gridToText(grid))).toEqual(grid);
        expect(format.read(decodeText(encode(saved)))).toEqual(grid);
      },
    );
    fc.assert(property, runs);
  });

  it('gives, when damaged, a map that can be checked or a clear error', () => {
    const edits = fc.array(fc.tuple(fc.nat(200), fc.nat(3), debris), { maxLength: 5 });
    const outcomes = fc
      .sample(fc.tuple(grids, edits), { ...runs, numRuns: 2000 })
      .map(([grid, damage]) => {
        const text = damage.reduce((whole, [place, cut, added]) => {
          const at = place % (whole.length + 1);
          return whole.slice(0, at) + added + whole.slice(at + cut);
        }, gridToText(grid));
        try {
          return format.read(text);
        } catch (error) {
          if (error instanceof InputError) return error.message;
          throw error;
        }
      });
    const messages = outcomes.filter((outcome) => typeof outcome === 'string');
    const maps = outcomes.filter((outcome) => typeof outcome !== 'string');
    expect(Math.min(messages.length, maps.length)).toBeGreaterThan(200);
    const isClear = /^Line \d+, column \d+: |^There is no map/;
    expect(messages.filter((message) => !isClear.test(message))).toEqual([]);
    expect(maps.filter((map) => map.some((row) => row.length !== map[0]!.length))).toEqual([]);
    const playable = maps.filter((map) =>
      format.problems(map).every(({ severity }) => severity !== 'error'),
    );
    expect(playable.map((map) => format.read(gridToText(map)))).toEqual(playable);
  });
});

describe('a map file', () => {
  const corridor = '#####\n#1 2#\n#####\n';
  const read = (text: string | Buffer) =>
    readMapFile(findGame('scriptbot'), scratchFile('PIT.TXT', text));

  it('may have an underlined title and an upper-case extension', async () => {
    expect(await read(`The pit\n=======\n\n${corridor}`)).toEqual({
      name: 'PIT',
      text: corridor,
      warnings: [],
      note: 'The map was found on lines 4 to 6. The rest of the text was left out.',
    });
  });

  it.each([
    [
      'a wrong wall, which is no title',
      corridor.replace('#####', '#xxx#'),
      'Line 1, column 2: "x"',
    ],
    ['a tab before only one row', corridor.replace('#1', '\t#1'), 'Line 2, column 1: a tab'],
    ['a million carriage returns', '\r'.repeat(1e6), 'There is no map in this text'],
    [
      'UTF-16 with no mark',
      Buffer.from(corridor, 'utf16le'),
      'This file is not plain text, or is UTF-16. Save it as UTF-8.',
    ],
    ['two megabytes', '#'.repeat(2e6), 'The file is over 1 MB. The limit for a map is 200 × 200'],
  ])('is refused for %s', async (_, text, message) => {
    await expect(read(text)).rejects.toThrow(`PIT.TXT: ${message}`);
  });
});
