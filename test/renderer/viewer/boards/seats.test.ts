import { colours } from '@shared/avatars/colours';
import { colourOf } from '@shared/avatars/face';
import { range } from '@shared/collections';
import { expect, it } from 'vitest';
import { seatInk, seatStyle, seatStylesOf } from '@renderer/viewer/boards/seats';

const styles = range(8).map(seatStyle);

/** As WCAG 2 defines it. */
function luminance(color: string): number {
  const [red, green, blue] = [1, 3, 5].map((start) => {
    const share = Number.parseInt(color.slice(start, start + 2), 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

it.each(['number', 'color', 'outline'] as const)('gives each of eight seats its own %s', (key) => {
  expect(new Set(styles.map((style) => style[key])).size).toBe(8);
});

it.each(styles)('keeps the number of seat $number legible on its colour', ({ color }) => {
  expect((luminance(color) + 0.05) / (luminance(seatInk) + 0.05)).toBeGreaterThan(4.5);
});

it.each(colours)('keeps a number legible on both shades of hue $hue', ({ strong, pale }) => {
  for (const color of [strong, pale]) {
    expect((luminance(color) + 0.05) / (luminance(seatInk) + 0.05)).toBeGreaterThan(4.5);
  }
});

const bots = range(60).map((index) => ({ name: `Bot ${index}`, author: 'Club' }));
const colorsOf = (seated: typeof bots) => seatStylesOf(seated).map(({ color }) => color);

it('seats a bot in the colour of its avatar', () => {
  for (const bot of bots) {
    const [{ color, face }] = seatStylesOf([bot]);
    expect(color).toBe(colourOf(bot.author, bot.name).strong);
    expect(face!.map(({ colour }) => colour)).toContain(color);
  }
});

it('keeps both hues of a duel, whichever way round the bots sit', () => {
  for (const pair of bots.slice(1).map((bot) => [bots[0], bot])) {
    const colors = colorsOf(pair);
    expect(colorsOf(pair.toReversed())).toEqual(colors.toReversed());
    for (const [seat, { author, name }] of pair.entries()) {
      expect(Object.values(colourOf(author, name))).toContain(colors[seat]);
    }
  }
});

it('gives eight seats eight colours, even when one bot has them all', () => {
  for (const first of range(52)) {
    expect(new Set(colorsOf(bots.slice(first, first + 8))).size).toBe(8);
    expect(new Set(colorsOf(range(8).map(() => bots[first]))).size).toBe(8);
  }
});
