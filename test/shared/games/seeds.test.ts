import { range } from '@shared/collections';
import { deriveSeed, parseSeed, signed64BitSeeds } from '@shared/games/seeds';
import { InputError } from '@shared/input-error';
import { Random } from '@shared/random';
import { expect, it } from 'vitest';

it.each([
  [' 42 ', '42'],
  ['+007', '7'],
  ['-0', '0'],
  ['9223372036854775807', '9223372036854775807'],
  ['-9223372036854775808', '-9223372036854775808'],
])('reads the seed %j as %s', (text, seed) => {
  expect(parseSeed(signed64BitSeeds, text)).toBe(seed);
});

it.each(['', 'abc', '1.5', '1e3', '0x10', '9223372036854775808', '-9223372036854775809'])(
  'refuses the seed %j',
  (text) => expect(() => parseSeed(signed64BitSeeds, text)).toThrow(InputError),
);

it('derives a different seed for each parent and purpose', () => {
  const seeds = range(900).map((index) =>
    deriveSeed(signed64BitSeeds, String(index % 30), `heat/${Math.floor(index / 30)}`),
  );
  expect(new Set(seeds).size).toBe(900);
});

it("derives seeds that cover a game's range and stay within it", () => {
  const seeds = range(100).map((index) => deriveSeed({ min: -1n, max: 2n }, '5', `${index}`));
  expect(new Set(seeds)).toEqual(new Set(['-1', '0', '1', '2']));
});

it('draws the SplitMix64 sequence, which stored replays depend on', () => {
  const random = new Random(0n);
  expect(range(3).map(() => random.next())).toEqual([
    0xe220a8397b1dcdafn,
    0x6e789e6aa1b965f4n,
    0x06c45d188009454fn,
  ]);
});
