import { expect, test } from 'vitest';
import { operations } from '@shared/ipc/contract';

const sources = import.meta.glob<string>('../../../renderer/**/*.{ts,tsx}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

// An operation is named by a string, so the search for dead code cannot see one that is unused.
test('the window uses every operation', () => {
  const source = Object.values(sources).join('\n');
  expect(Object.keys(operations).filter((name) => !source.includes(`'${name}'`))).toEqual([]);
});
