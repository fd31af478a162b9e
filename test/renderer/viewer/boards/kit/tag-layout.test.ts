import { range } from '@shared/collections';
import { describe, expect, it } from 'vitest';
import { layOutTags, overlap } from '@renderer/viewer/boards/kit/tag-layout';

describe('name tags', () => {
  const bounds = { x: 0, y: 0, width: 600, height: 600 };
  const tagsAt = (cells: number[][]) =>
    cells.map(([x, y]) => ({ anchor: { x: 30 * x, y: 30 * y }, width: 90, height: 24 }));

  it.each([
    [
      'side by side',
      [
        [9, 9],
        [10, 9],
      ],
    ],
    [
      'one above the other',
      [
        [9, 10],
        [9, 9],
      ],
    ],
    [
      'in a block',
      [
        [9, 9],
        [10, 9],
        [9, 10],
        [10, 10],
      ],
    ],
    [
      'in a corner',
      [
        [1, 1],
        [2, 1],
      ],
    ],
    ['eight to a cell', range(8).map(() => [9, 9])],
  ])('stay apart and on the canvas for bots %s', (_, cells) => {
    const boxes = layOutTags(tagsAt(cells), 34, bounds);
    for (const [index, box] of boxes.entries()) {
      expect(overlap(box, bounds)).toBeCloseTo(box.width * box.height);
      for (const other of boxes.slice(index + 1)) expect(overlap(box, other)).toBe(0);
    }
  });
});
