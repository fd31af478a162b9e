import { expect, test } from 'vitest';
import { range } from '@shared/collections';
import { type ComparisonPlan, describeSize, plannedMatches, slotsOf } from '@shared/lab/plan';
import { reportOn } from '@shared/lab/report';
import { type LabMatch, Sample } from '@shared/lab/sample';
import { duelsBehind, matchesToCompare } from '@shared/lab/selection';
import { Random } from '@shared/random';
import { findGame } from '../../support/games';

const bot = (label: string) => ({ versionId: 1, label, name: label, author: '' });
const planOf = (changes: Partial<ComparisonPlan>): ComparisonPlan => ({
  game: findGame('scriptbot'),
  seed: '1',
  settings: {},
  timeLimitMs: null,
  new: bot('New'),
  old: bot('Old'),
  field: [],
  maps: ['Pit', 'Maze'].map((name, versionId) => ({ name, versionId })),
  blocks: 20,
  marginElo: null,
  ...changes,
});

/** Every match of a plan, given the points of the version that each slot measures. */
function matchesOf(plan: ComparisonPlan, pointsAt: (position: number) => number, course?: string) {
  const slots = slotsOf(plan);
  return range(plannedMatches(plan)).map((position): LabMatch => {
    const points = pointsAt(position);
    const ranks = [points === 0 ? 2 : 1, points === 1 ? 2 : 1];
    const seated = slots[position % slots.length].seat === 0 ? ranks : ranks.toReversed();
    const players = seated.map((rank) => ({ rank, score: 0 }));
    return { position, matchId: position + 1, course: course ?? String(position), players };
  });
}
const reportFor = (...given: Parameters<typeof matchesOf>) =>
  reportOn(new Sample(given[0], matchesOf(...given)), []);

test.each([
  { points: 1, marginElo: null, headline: 'New is better than Old', blocks: 100 },
  { points: 0, marginElo: null, headline: 'New is worse than Old', blocks: 100 },
  { points: 0.5, marginElo: null, headline: 'Nothing separates them', blocks: 100 },
  { points: 1, marginElo: 50, headline: 'New is better than Old', blocks: 28 },
  { points: 0, marginElo: 50, headline: 'New is worse than Old', blocks: 28 },
  { points: 0.5, marginElo: 50, headline: 'The two are about level', blocks: 20 },
])('always $points, margin $marginElo: $headline', ({ points, marginElo, headline, blocks }) => {
  const report = reportFor(planOf({ blocks: 100, marginElo }), () => points);
  expect(report).toMatchObject({ verdict: { headline }, blocks });
  expect(Object.values(report.overall.elo).every(Number.isFinite)).toBe(true);
});

test('a seed is one sample: winning both seats or neither is a single coin toss', () => {
  const together = reportFor(planOf({}), (position) => Math.floor(position / 2) % 2).overall;
  const bySeat = reportFor(planOf({}), (position) => position % 2).overall;
  expect([together.wins, bySeat.wins]).toEqual([20, 20]);
  expect(together.rate.size).toBe(20);
  expect(bySeat.rate.high).toBeLessThan(0.6);
});

test('repeats of one block do not narrow the interval, and end a sequential test', () => {
  const winsOnPit = (position: number) => (Math.floor(position / 2) % 2 === 0 ? 1 : position % 2);
  const few = reportFor(planOf({ blocks: 2 }), winsOnPit, 'same');
  const many = reportFor(planOf({ blocks: 500, marginElo: 50 }), winsOnPit, 'same');
  expect(few.verdict.kind).toBe('inconclusive');
  expect(many).toMatchObject({ ending: 'repeats', blocks: 16, differentBlocks: 2 });
  expect(many.overall.rate).toEqual(few.overall.rate);
  expect(many.verdict).toMatchObject({
    kind: 'better',
    detail: expect.stringContaining('only 2 ways'),
  });

  const mixed = reportFor(
    planOf({ blocks: 500 }),
    (position) => (position % 4 < 2 ? 1 : (position % 2) / 2),
    'same',
  );
  expect(mixed.verdict.kind).toBe('inconclusive');
});

test('where it stops does not depend on the order in which matches finish', () => {
  const random = new Random(3n);
  const plan = planOf({ blocks: 300, marginElo: 50 });
  const matches = matchesOf(plan, () => Number(random.below(100) < 65));
  const report = reportOn(new Sample(plan, matches), []);
  expect(report.ending).toBe('test');
  expect(reportOn(new Sample(plan, random.shuffled(matches)), [])).toEqual(report);
});

test('the sequential test seldom calls equals unequal', () => {
  const random = new Random(8n);
  const plan = planOf({ blocks: 400, marginElo: 100 });
  const calls = range(200).filter(
    () => reportFor(plan, () => random.below(2)).verdict.kind !== 'inconclusive',
  );
  expect(calls.length).toBeLessThanOrEqual(15);
});

test('a field shows the one terrible match-up, and each figure leads to its matches', () => {
  const plan = planOf({ field: ['A', 'B', 'C'].map(bot) });
  expect(describeSize(plan)).toBe(
    '10 seeds × 2 seats × 2 maps × 3 opponents × 2 versions = 240 matches',
  );
  const slots = slotsOf(plan);
  const matches = matchesOf(plan, (position) => {
    const { side, opponent } = slots[position % slots.length];
    return Number((side === 'new') !== (opponent?.label === 'C'));
  });
  const warnings = [
    { matchId: 2, seat: 0, kind: 'timeout', count: 3 },
    { matchId: 1, seat: 1, kind: 'crash', count: 1 },
  ];
  const report = reportOn(new Sample(plan, matches), warnings);
  expect(report.verdict.kind).toBe('better');
  expect(report.overall.elo.value).toBeCloseTo(2 * 400 * Math.log10(2));
  expect(report.breakdowns.opponent.map(({ wins }) => wins)).toEqual([40, 40, 0]);
  expect(
    duelsBehind(report, { row: { aspect: 'map', label: 'Maze' }, outcome: 'losses' }),
  ).toHaveLength(20);

  // The crash was an opponent's.
  expect(report.warnings).toMatchObject([
    { kind: 'timeout', new: { count: 0 }, old: { count: 3 } },
  ]);
  const warned = duelsBehind(report, { warning: { kind: 'timeout', side: 'old' } });
  expect(warned.map((duel) => matchesToCompare(report.duels, duel))).toEqual([[1, 2]]);
});

test('a version that sweeps the field is rated as if one more game had been drawn', () => {
  const plan = planOf({ field: ['A', 'B', 'C'].map(bot) });
  const slots = slotsOf(plan);
  const matches = matchesOf(plan, (position) => {
    const { side, opponent } = slots[position % slots.length];
    return Number(side === 'old' || opponent?.label !== 'C');
  });
  const { elo } = reportOn(new Sample(plan, matches), []).overall;
  expect(elo.value).toBeCloseTo(400 * (Math.log10(80 / 40) - Math.log10(120.5 / 0.5)));
});

test('head to head, the versions differ on a seed unless the same seat won both matches', () => {
  const report = reportFor(planOf({ blocks: 2 }), (position) => Number(position !== 1));
  const differing = duelsBehind(report, { isDiffering: true });
  expect(differing.map((duel) => matchesToCompare(report.duels, duel))).toEqual([
    [3, 4],
    [4, 3],
  ]);
});
