import { expect, test } from 'vitest';
import { defaultCoreCount } from '@main/runner/engine/core-count';

test.for([
  [8, 7],
  [2, 1],
  [1, 1],
])(
  'without scheduler accounts, %i physical cores play %i matches at once',
  ([physical, matches]) => {
    expect(defaultCoreCount('cpu-time', () => physical)).toBe(matches);
  },
);
