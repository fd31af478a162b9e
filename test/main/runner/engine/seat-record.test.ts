import { expect, test } from 'vitest';
import { range, sum } from '@shared/collections';
import { limits } from '@shared/limits';
import { SeatRecord } from '@main/runner/engine/seat-record';

test('keeps no more stderr than the limit for a match', () => {
  const record = new SeatRecord(0);
  const stderr = 'x'.repeat(60_000);
  const kept = range(100).map(() => record.keep({ kind: 'lines', lines: ['PASS'], ms: 1, stderr }));
  expect(sum(kept.map((reply) => reply.stderr?.length ?? 0))).toBe(limits.keptBytesPerMatch);
});

test('reports the worst status, with the first time that it happened', () => {
  const record = new SeatRecord(0);
  record.keep({ kind: 'timeout', ms: 1 });
  record.keep({ kind: 'crash', reason: 'first', stderr: 'trace', ms: 1 });
  record.keep({ kind: 'crash', reason: 'second', ms: 1 });
  record.keep({ kind: 'timeout', ms: 1 });
  expect(record.summary()).toEqual({
    status: 'crash',
    problem: { reason: 'first', stderr: 'trace' },
  });
});
