import { colours, differenceOf, shirtsFor } from '@shared/avatars/colours';
import { range } from '@shared/collections';
import { Random } from '@shared/random';
import { expect, it } from 'vitest';

const [red, orange, amber, lime, green, teal, , blue, , purple] = colours;

it('leaves colours that are far apart as they are', () => {
  expect(shirtsFor([red, green, blue])).toEqual([red.strong, green.strong, blue.strong]);
});

it('gives the second of two close colours its pale shade', () => {
  expect(shirtsFor([red, orange])).toEqual([red.strong, orange.pale]);
  expect(shirtsFor([blue, blue])).toEqual([blue.strong, blue.pale]);
});

it('lends a hue only when both shades are taken, and never one that its owner needs', () => {
  const shirts = shirtsFor([red, red, red, amber]);
  expect(shirts).toEqual([red.strong, red.pale, purple.strong, amber.strong]);
});

it('never puts two strong greens in one match', () => {
  expect(shirtsFor([lime, green])).toEqual([lime.strong, green.pale]);
  expect(shirtsFor([lime, teal])).toEqual([lime.strong, teal.pale]);
});

it.for([
  [4, 0.12],
  [8, 0.09],
])('keeps any %i shirts at least %d apart', ([seats, least]) => {
  const random = new Random(1n);
  const gaps = range(100).flatMap(() => {
    const shirts = shirtsFor(range(seats).map(() => colours[random.below(colours.length)]));
    return shirts.flatMap((one, index) =>
      shirts.slice(0, index).map((other) => differenceOf(one, other)),
    );
  });
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(least);
});
