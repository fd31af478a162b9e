import { expect, test } from 'vitest';
import { withEllipsis } from '@shared/words';

test.each([
  ['Hunter ', 'Hunter…'],
  ['最強の', '最強の…'],
  ['المحارب ', 'المحارب…\u200f'],
  ['שָׁלוֹ', 'שָׁלוֹ…\u200f'],
])('an ellipsis stays at the end of %s', (start, shown) => {
  expect(withEllipsis(start)).toBe(shown);
});
