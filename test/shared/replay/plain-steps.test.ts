import { isPlainStep } from '@shared/replay/plain-steps';
import { parseReplay } from '@shared/replay/replay';
import { expect, test } from 'vitest';
import { longestMatch } from '../../support/longest-matches';

const replay = longestMatch('battleai');
const reply = { kind: 'lines', lines: ['A1-E5'], seat: 0, ms: 1.5 };
const stepsAfterParsing = (step: unknown) => parseReplay({ ...replay, steps: [[], step] }).steps;

test('ordinary answers take the quick way', () => {
  expect(isPlainStep([reply, { ...reply, seat: 7, reason: '', stderr: '', memory: '' }])).toBe(
    true,
  );
});

test.each([
  ['kind', ['move', null, undefined]],
  ['lines', ['A1-E5', null, undefined]],
  ['seat', [-1, 8, 0.5, '0', undefined]],
  ['ms', [-1, Infinity, NaN, '1', undefined]],
  ['reason', [1, null]],
  ['stderr', [[], null]],
  ['memory', [{}, null]],
])('a wrong "%s" is still refused, and its place named', (field, values) => {
  for (const value of values) {
    expect(() => stepsAfterParsing([reply, { ...reply, [field]: value }])).toThrow(
      `"steps.1.1.${field}" is missing or wrong`,
    );
  }
});

test.each([
  ['steps.1', null],
  ['steps.1.0', [null]],
  ['steps.1.0.lines.1', [{ ...reply, lines: ['', 2] }]],
])('damage at %s is named', (place, step) => {
  expect(() => stepsAfterParsing(step)).toThrow(`"${place}" is missing or wrong`);
});

test('other replies are kept, and unknown fields dropped', () => {
  const timeout = { kind: 'timeout', seat: 1, ms: 50, stall: 'paused' };
  expect(stepsAfterParsing([{ ...reply, extra: '' }])).toEqual([[], [reply]]);
  expect(stepsAfterParsing([reply, timeout])).toEqual([[], [reply, timeout]]);
});
