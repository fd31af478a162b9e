import { range } from '@shared/collections';
import { expect, it } from 'vitest';
import { seatInk, seatStyle } from '@renderer/viewer/boards/seats';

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
