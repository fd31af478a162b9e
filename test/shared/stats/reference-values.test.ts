import { expect, test } from 'vitest';
import { range } from '@shared/collections';
import { eloOf, estimateShare } from '@shared/stats/estimate';
import { logLikelihoodRatio } from '@shared/stats/sequential-test';

// The reference figures are those of fastchess's tests. Counts run from the worst outcome to the best.

const sharesOf = (counts: number[]) =>
  counts.flatMap((count, bin) => range(count).map(() => bin / (counts.length - 1)));
const errorOf = (actual: number, expected: number) => Math.abs(actual / expected - 1);
const tolerance = 0.01;

test.each([
  { counts: [96, 111, 136], elo: 40.7, reach: 30.43, superiority: 0.996 },
  { counts: [34, 54, 63, 64, 75], elo: 55.58, reach: 27.65, superiority: 1 },
  { counts: [332, 433, 498, 333, 334], elo: -8.64, reach: 10.33, superiority: 0.0505 },
])('$counts gives $elo ± $reach Elo', ({ counts, elo, reach, superiority }) => {
  const estimate = estimateShare(sharesOf(counts));
  const { value, low, high } = eloOf(estimate);
  expect(errorOf(value, elo)).toBeLessThan(tolerance);
  expect(errorOf((high - low) / 2, reach)).toBeLessThan(tolerance);
  expect(errorOf(estimate.superiority, superiority)).toBeLessThan(tolerance);
});

test.each([
  { counts: [21184, 40708, 21404], ratio: -1.57 },
  { counts: [223, 9863, 21279, 10037, 246], ratio: -3.07 },
])('$counts gives a log-likelihood ratio of $ratio', ({ counts, ratio }) => {
  expect(errorOf(logLikelihoodRatio(counts, 0.5, 2.5), ratio)).toBeLessThan(tolerance);
});

test('each block of a clean sweep adds the log of the ratio of the two shares', () => {
  const perBlock = Math.log(2 / (1 + 10 ** (-50 / 400)));
  expect(errorOf(logLikelihoodRatio([0, 0, 0, 0, 20], 0, 50), 20 * perBlock)).toBeLessThan(
    tolerance,
  );
});

test.each([[[0, 0, 30]], [[30, 0, 0]], [[0, 30, 0]], [[0, 0, 1]], [[0, 0, 10_000]]])(
  '%j has a finite Elo inside an interval with some width',
  (counts) => {
    const { value, low, high } = eloOf(estimateShare(sharesOf(counts)));
    expect([value, low, high, logLikelihoodRatio(counts, 0, 50)].every(Number.isFinite)).toBe(true);
    expect(low <= value && value <= high && low < high).toBe(true);
  },
);
