import { expect, test } from 'vitest';
import { figureOf, withEllipsis } from '@shared/words';

test.each([
  ['Hunter ', 'Hunter…'],
  ['最強の', '最強の…'],
  ['المحارب ', 'المحارب…\u200f'],
  ['שָׁלוֹ', 'שָׁלוֹ…\u200f'],
])('an ellipsis stays at the end of %s', (start, shown) => {
  expect(withEllipsis(start)).toBe(shown);
});

test.each([
  [5166.666666666667, '5,166.67'],
  [0.1 + 0.2, '0.3'],
  [-0.00125, '-0.0013'],
  [1_229_467.5, '1,229,468'],
  [3e15, '3.00e+15'],
])('the score %d reads %s', (score, text) => {
  expect(figureOf(score)).toBe(text);
});
