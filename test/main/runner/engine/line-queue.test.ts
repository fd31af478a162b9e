import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LineQueue } from '@main/runner/engine/line-queue';

test.each([
  [true, /\r\n|\r|\n/],
  [false, /\r?\n/],
])('lines do not depend on how the bytes arrive (a lone CR ends one: %s)', (loneReturn, ending) => {
  const text = fc
    .array(fc.constantFrom('a', 'é', '\r', '\n', '\r\n'))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, fc.integer({ min: 1, max: 5 }), (output, chunkSize) => {
      const queue = new LineQueue(loneReturn);
      const bytes = Buffer.from(output);
      const lines = [];
      for (let start = 0; start < bytes.length; start += chunkSize) {
        queue.add(bytes.subarray(start, start + chunkSize));
        for (let taken; (taken = queue.take(1, 99));) lines.push(...taken);
      }
      expect(lines).toEqual(output.split(ending).slice(0, -1));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a reply is taken whole or not at all, and only within its size', () => {
  const queue = new LineQueue(true);
  queue.add(Buffer.from('one\ntwo\n'));
  expect([queue.take(3, 99), queue.take(2, 7), queue.take(2, 8)]).toEqual([
    null,
    null,
    ['one', 'two'],
  ]);
});
