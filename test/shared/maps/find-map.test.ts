import { mapFormatOf, readMapText } from '@shared/games/game-tools';
import { gridFromText, gridToText } from '@shared/maps/grid';
import { readPlayableMap, settledDrawing } from '@shared/maps/map-format';
import { describe, expect, it } from 'vitest';
import { findGame } from '../../support/games';

const room = '#######\n#1   2#\n#  !  #\n#3   4#\n#######\n';
const field = 'A-M-a\n-#---\n-----\n---#-\nb-M-B\n';
const [scriptbot, battleai] = [findGame('scriptbot'), findGame('battleai')];
const before = (start: string, map: string) => map.replace(/^(?=.)/gm, start);
const withRow = (map: string, row: number, change: (text: string) => string) =>
  gridToText(gridFromText(map).map((text, index) => (index === row ? change(text) : text)));

describe.each([
  ['Scriptbot', scriptbot, room],
  ['BattleAI', battleai, field],
])('a post with a map for %s', (_, game, map) => {
  const read = (text: string) => readMapText(game, text);

  it.each([
    ['prose touching it', `Hello all,\nhere is mine:\n${map}Try it!\nEnjoy!\n`, 3],
    ['an indent', `With a trap:\n\n${before('    ', map)}\nHave fun!\n`, 3],
    ['a quotation', `${before('> ', map)}\nNice one.\n`, 1],
    [
      'a quotation of a quotation',
      `Ann wrote:\n> Bo wrote:\n>\n${before('> > ', map)}>\n> Good\n`,
      4,
    ],
    ['a quotation with tabs', `She wrote:\n${before('> \t', map)}`, 2],
    ['BBCode', `My map\n[code]\n${map}[/code]\n`, 3],
    ['tags on its rows', `[quote="Ann"]Look: [CODE]${map.trimEnd()}[/CODE] Thanks[/quote]`, 1],
    ['HTML', `<p>Look</p>\n<pre><code>${map}</code></pre>`, 2],
    ['a fence on its rows', `Look\n\`\`\`${map.trimEnd()}\`\`\``, 2],
    ['each row in backticks', `Look\n${map.replace(/.+/g, '`$&`')}`, 2],
    [
      'a bot in a second fence',
      `\`\`\`\n${map}\`\`\`\n\`\`\`js\nif (true) {\n  pass();\n}\n\`\`\``,
      2,
    ],
    ['a number and a signature', `#12\nPosted on Monday\n\n${map}\n-----\nBob\n\n+1\n:)\n`, 4],
    ['a legend', `## The pit\n\n${map}\n# is a wall\n! is a trap\n- is empty\n`, 3],
    ['long dividing lines', `Look\n\n${'-'.repeat(25)}\n\n${map}\n${'='.repeat(25)}\n`, 5],
    ['another script', `这是我的地图\n${map}Удачи всем!\n`, 2],
  ])('is found with %s', (__, post, line) => {
    const note = `The map was found on lines ${line} to ${line + 4}. The rest of the text was left out.`;
    for (const text of [post, post.replaceAll('\n', '\r\n')]) {
      expect(read(text)).toEqual({ grid: gridFromText(map), note });
    }
  });

  it('has no note when the text holds nothing else', () => {
    expect(read(`[code]\n${map}[/code]\n`)).toEqual({ grid: gridFromText(map), note: undefined });
  });

  it.each([
    ['prose', `First:\n${map}And the second:\n${map}`, 8],
    ['a blank line', `${map}\n${map}`, 7],
    ['tags', `[code]\n${map}[/code]\n[code]\n${map}[/code]`, 9],
    [
      'prose, and one is unfinished',
      `${map}\nOr maybe:\n\n${map.split('\n').slice(0, 3).join('\n')}`,
      9,
    ],
  ])('is refused when %s parts two maps', (__, post, line) => {
    expect(() => read(post)).toThrow(`Line ${line}, column 1: a second map begins`);
  });

  it.each([0, 1, 2, 3, 4])('names the place of any damage to row %i', (row) => {
    const damages: [(text: string) => string, number][] = [
      [(text) => `${text[0]}?${text.slice(2)}`, 2],
      [(text) => `${text[0]}${'xyzwq'.slice(0, text.length - 2)}${text.at(-1)}`, 2],
      [(text) => `>${text.slice(1)}`, 1],
      [(text) => '='.repeat(text.length), 1],
      [(text) => `${text} see this row`, map.indexOf('\n') + 2],
    ];
    for (const [damage, column] of damages) {
      const damaged = withRow(map, row, damage);
      expect(() => read(damaged)).toThrow(`Line ${row + 1}, column ${column}: `);
      expect(() => read(`Mine:\n\n${before('> ', damaged)}\nThanks`)).toThrow(
        `Line ${row + 3}, column ${column + 2}: `,
      );
    }
  });
});

it.each([
  ['a blank line', `${room}\n#  !  #\n#######\n`, 'Line 7, column 1: a blank line splits'],
  ['a row of words', `${room}#hello#\n#######\n`, 'Line 7, column 2: "h"'],
  ['a last row of words', `${room}#hello#\n`, 'Line 7, column 2: "h"'],
  ['a line of words', `${room}oops, sorry\n#  !  #\n#######\n`, 'Line 7, column 1: "o"'],
])('does not cut a map down to the closed room above %s', (_, text, message) => {
  expect(() => readMapText(scriptbot, `The pit\n${text}`)).toThrow(message);
});

it.each([
  [scriptbot, field, 'This is a map for BattleAI 2018, not for Scriptbot Warz'],
  [scriptbot, `Mine:\n${field.replace('-----', '#####')}`, 'This is a map for BattleAI'],
  [battleai, room, 'This is a map for Scriptbot Warz, not for BattleAI'],
  [battleai, `Mine:\n${before('> ', room)}`, 'This is a map for Scriptbot Warz'],
])('says which game a map is for (%#)', (game, text, message) => {
  expect(() => readMapText(game, text)).toThrow(message);
});

it('announces what saving changes, and then saves exactly that', () => {
  const format = mapFormatOf(scriptbot);
  const drawing = ['      ', ' #### ', ' #12#!', ' #### ', '      ', '#     '];
  expect(format.problems(drawing)).toMatchObject([
    { severity: 'warning', message: 'Saving turns 23 cells outside the outer wall into wall' },
  ]);
  const settled = settledDrawing(format, drawing);
  expect(settled).toEqual(['######', '######', '##12##', '######', '######', '######']);
  const text = gridToText(settled);
  expect(readPlayableMap(format, text)).toEqual({ text, warnings: [] });

  const unfinished = drawing.with(2, ' #1 #!');
  expect(settledDrawing(format, unfinished)).toBe(unfinished);
});
