import { expect, it } from 'vitest';
import { typeset } from '@renderer/viewer/boards/pack/text';

const room = { width: 600, height: 300 };
const sizes = { least: 8, comfortable: 20, most: 60 };

it('sets a little text as large as it may be, with its tabs as spaces', () => {
  expect(typeset('X\tO\r\n\n.|.\n', room, sizes)).toEqual({
    size: 60,
    lines: ['X       O', '', '.|.'],
  });
});

it('makes a wide picture small, but breaks a sentence', () => {
  const wall = '# '.repeat(40).trim();
  expect(typeset(wall, room, sizes).lines).toEqual([wall]);
  const sentence = 'The bot takes the coin. '.repeat(8).trim();
  const { size, lines } = typeset(sentence, room, sizes);
  expect(size).toBeGreaterThan(16);
  expect(lines.join(' ')).toBe(sentence);
});

it('says how much of a long text it leaves out', () => {
  const { size, lines } = typeset('line\n'.repeat(100_000), room, sizes);
  expect(size).toBe(8);
  expect(lines).toHaveLength(31);
  expect(lines.at(-1)).toBe('… 99,970 more lines');
});
