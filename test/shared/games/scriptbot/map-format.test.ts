import { readFileSync } from 'node:fs';
import { scriptbotMaps } from '@shared/games/scriptbot/map-format';
import { InputError } from '@shared/input-error';
import { readPlayableMap } from '@shared/maps/map-format';
import { describe, expect, it } from 'vitest';

const drawn = (...rows: string[]) => `${rows.join('\n')}\n`;
const read = (text: string) => readPlayableMap(scriptbotMaps, text);
const clean = drawn('######', '#1 ! #', '#   2#', '######');
const fence = '```';

function room(width: number, height: number): string {
  const side = '#'.repeat(width);
  const row = (content: string) => `#${content.padEnd(width - 2)}#`;
  return drawn(side, row('12'), ...Array(height - 3).fill(row('')), side);
}

describe('a map as people save it', () => {
  it.each([
    ['clean', clean],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CRLF converted twice', clean.replaceAll('\n', '\r\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ['a byte-order mark', `\ufeff${clean}`],
    ['no final newline', clean.trimEnd()],
    ['blank lines around it', `\n  \n${clean}\n \n\n`],
    ['trailing spaces', clean.replaceAll('\n', '   \n')],
    ['a trailing tab', clean.replaceAll('\n', '\t\n')],
    ['a uniform indent', clean.replace(/^#/gm, '    #')],
    ['a Markdown fence', `${fence}\n${clean}${fence}\n`],
    ['a fence with a language, in a post', `Try it!\n\n${fence}text\n${clean}${fence}\nEnjoy.\n`],
    ['a fence of tildes', `~~~\n${clean}~~~`],
    ['a fence never closed', `${fence}\n${clean}`],
    ['a title', `Map 1\n${clean}`],
    ['a Markdown heading', `## Map 2\n\n${clean}`],
    ['a title in another script', `竞技场\n${clean}`],
    ['non-breaking spaces', clean.replaceAll(' ', '\u00a0')],
    ['@ for a start', clean.replace('1', '@')],
    ['@ for every start', clean.replace(/\d/g, '@')],
    [
      'everything at once',
      `\ufeffThe pit:\r\n\r\n${clean.replace(/^#/gm, '\u00a0 #').replaceAll('\n', ' \r\n')}\r\n`,
    ],
  ])('%s', (_, text) => {
    expect(read(text)).toEqual({ text: clean, warnings: [] });
  });
});

describe('a map of any shape', () => {
  it.each([
    [
      'an L',
      drawn('####', '#1 #', '#  ###', '#   2#', '######'),
      drawn('######', '#1 ###', '#  ###', '#   2#', '######'),
    ],
    [
      'a diamond',
      drawn('  #', ' #1#', '#   #', ' #2#', '  #'),
      drawn('#####', '##1##', '#   #', '##2##', '#####'),
    ],
    [
      'a trap outside the wall',
      drawn('####', '#12# !', '####'),
      drawn('######', '#12###', '######'),
    ],
    ['a sealed room', drawn('######', '#12# #', '######'), drawn('######', '#12# #', '######')],
  ])('%s', (_, text, rectangle) => {
    expect(read(text).text).toBe(rectangle);
    expect(read(rectangle).text).toBe(rectangle);
  });

  it('may be 200 × 200', () => {
    expect(read(room(200, 200)).text).toBe(room(200, 200));
  });

  it.each([
    ['a wall', '#1#23#'],
    ['a trap', '#1!23#'],
  ])('warns of a start cut off by %s', (_, row) => {
    expect(read(drawn('######', row, '######')).warnings).toEqual([
      'Start 1 is cut off from the others (row 2, column 2).',
    ]);
  });
});

describe('a map that is refused', () => {
  it.each([
    ['empty', '', 'There is no map in this text.'],
    ['only a title', 'My map\n\n', 'There is no map in this text.'],
    ['a tab', clean.replace('#   2', '#\t2'), 'Line 3, column 2: a tab'],
    ['an unknown character', clean.replace('!', 'x'), 'Line 2, column 4: "x" does not belong'],
    ['a slip in the first row', clean.replace('######', '##x###'), 'Line 1, column 3: "x"'],
    ['a fifth number', clean.replace('!', '5'), 'Line 2, column 4: "5"'],
    ['an emoji', clean.replace('!', '💣'), 'Line 2, column 4: "💣"'],
    [
      'an invisible character',
      clean.replace('!', '\u200b'),
      'column 4: the invisible character U+200B',
    ],
    ['a slip below a title', `Arena\n\n${clean.replace('!', '?')}`, 'Line 4, column 4: "?"'],
    ['two maps', `${clean}\n${clean}`, 'Line 6, column 1: a second map begins'],
    [
      'a blank row',
      clean.replace('#\n#   2', '#\n\n#   2'),
      'Line 3, column 1: a blank line splits',
    ],
    [
      'two fences',
      `${fence}\n${clean}${fence}\n`.repeat(2),
      'Line 8, column 1: a second map begins',
    ],
    ['a gap in the top', clean.replace('######', '## ###'), 'has a gap (row 1, column 3)'],
    ['a gap on the left', clean.replace('#   2', '    2'), 'has a gap (row 3, column 1)'],
    ['a short row', clean.replace('! #', '!'), 'has a gap (row 2, column 6)'],
    ['a trap for a wall', clean.replace('2#', '2!'), 'has a gap (row 3, column 6)'],
    ['no walls', '1 2\n', 'not enclosed'],
    ['no starts', clean.replace(/\d/g, ' '), 'Start 1 is missing. Start 2 is missing.'],
    ['one start', clean.replace('2', ' '), 'Start 2 is missing.'],
    ['a skipped start', clean.replace('!', '4'), 'Start 3 is missing.'],
    [
      'a doubled start',
      clean.replace('!', '2'),
      'Start 2 appears more than once (row 2, column 4)',
    ],
    ['five starts', clean.replace('   2', '@@@2'), 'more than four starts (row 3, column 4)'],
    ['too wide', room(201, 3), 'The map has 201 columns. The limit is 200 × 200.'],
    ['too high', room(4, 201), 'The map has 201 rows. The limit is 200 × 200.'],
    ['far too high', '#\n'.repeat(300_000), 'The limit is 200 × 200.'],
  ])('%s', (_, text, message) => {
    expect(() => read(text)).toThrow(InputError);
    expect(() => read(text)).toThrow(message);
  });
});

it.each([
  ['map1', '4'],
  ['map2', '3'],
  ['map3', '4'],
])('the built-in %s seats four, with its @ as start %s', (name, start) => {
  const text = readFileSync(`resources/games/scriptbot/maps/${name}.txt`, 'utf8');
  expect(read(text).text).toBe(`${text.trimEnd().replace('@', start)}\n`);
  expect(read(text).warnings).toEqual([]);
  expect(scriptbotMaps.seats(scriptbotMaps.read(text))).toBe(4);
});
