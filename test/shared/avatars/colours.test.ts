import { colours, shirtsFor } from '@shared/avatars/colours';
import { expect, it } from 'vitest';

const [red, orange, amber, , green, , , blue] = colours;

it('leaves colours that are far apart as they are', () => {
  expect(shirtsFor([red, green, blue])).toEqual([red.strong, green.strong, blue.strong]);
});

it('gives the second of two close colours its pale shade', () => {
  expect(shirtsFor([red, orange])).toEqual([red.strong, orange.pale]);
  expect(shirtsFor([blue, blue])).toEqual([blue.strong, blue.pale]);
});

it('lends a hue only when both shades are taken, and never one that its owner needs', () => {
  const shirts = shirtsFor([red, red, red, amber]);
  expect(shirts).toEqual([red.strong, red.pale, colours.at(-1)!.strong, amber.strong]);
});
