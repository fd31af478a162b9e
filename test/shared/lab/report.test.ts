import { expect, test } from 'vitest';
import { range } from '@shared/collections';
import { labLimits } from '@shared/lab/limits';
import { type ComparisonPlan, describeSize, plannedMatches, slotsOf } from '@shared/lab/plan';
import { reportOn } from '@shared/lab/report';
import { type LabMatch, Sample } from '@shared/lab/sample';
import { duelsBehind, matchesToCompare } from '@shared/lab/selection';
import { eloWords } from '@shared/lab/wording';
import { Random } from '@shared/random';
import type { Status } from '@shared/records/result';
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
    const statuses = ['ok', 'ok'] as const;
    return {
      position,
      matchId: position + 1,
      course: course ?? String(position),
      players,
      statuses,
    };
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

test('a wide lead over few matches asks for more, and gives no Elo yet', () => {
  const plan = planOf({ field: [bot('A')], blocks: 2 });
  // New wins everything, and old half.
  const pointsAt = (position: number) => Number(position % 4 !== 3);
  const { verdict, overall } = reportFor(plan, pointsAt);
  expect(overall.means).toMatchObject({ new: { points: 1 }, old: { points: 0.5 } });
  expect(verdict).toMatchObject({ kind: 'inconclusive', headline: 'More matches are needed' });
  expect(verdict.detail).toContain(`About ${4 * verdict.moreBlocks!} more matches`);
  expect(verdict.moreBlocks! % plan.maps.length).toBe(0);
  expect(eloWords(overall.elo, overall.rate)).toBeNull();

  const longer = reportFor({ ...plan, blocks: 2 + verdict.moreBlocks! }, pointsAt);
  expect(longer.verdict).toMatchObject({ kind: 'better', moreBlocks: null });
  expect(eloWords(longer.overall.elo, longer.overall.rate)?.range).toMatch(/^at least \+/);
});

test.each([50, 60, 75])('the matches asked for usually settle a win rate of %i%%', (rate) => {
  const random = new Random(BigInt(rate));
  const afterMore = range(30).flatMap(() => {
    const points = range(labLimits.matches / 4).map(() => Number(random.below(100) < rate));
    const verdictAfter = (blocks: number) =>
      reportFor(planOf({ blocks }), (position) => points[position]).verdict;
    const { moreBlocks } = verdictAfter(10);
    return moreBlocks === null ? [] : verdictAfter(10 + moreBlocks);
  });
  const settled = afterMore.filter(({ moreBlocks }) => moreBlocks === null);
  expect(settled.length).toBeGreaterThan(afterMore.length / 2);
});

test('more matches are offered only where they would help', () => {
  const sweep = reportFor(planOf({ blocks: 2, maps: [] }), () => 1, 'same').verdict;
  expect(sweep.headline).toBe('More matches are needed');
  const blocks = 2 + sweep.moreBlocks!;
  expect(reportFor(planOf({ blocks, maps: [] }), () => 1, 'same').verdict.kind).toBe('better');

  const level = reportFor(planOf({ blocks: 2 }), () => 0.5).verdict;
  expect(level).toMatchObject({ headline: 'Nothing separates them yet', moreBlocks: 30 });

  const tooEasy = reportFor(planOf({ field: [bot('A')] }), () => 1).verdict;
  expect(tooEasy).toMatchObject({ moreBlocks: null, detail: expect.stringContaining('stronger') });

  const byMap = reportFor(planOf({}), (position) => Number(position % 4 < 2), 'same').verdict;
  expect(byMap).toMatchObject({ moreBlocks: null, detail: expect.stringContaining('Add maps') });
  const even = reportFor(planOf({ blocks: 300 }), (position) => Number(position % 4 < 2)).verdict;
  expect(even).toMatchObject({ headline: 'The two are about level', moreBlocks: null });
});

test.each<[Status, Status, number, string, string]>([
  ['crash', 'crash', 0.5, 'Both bots crash in every match', 'Fix that first'],
  ['crash', 'crash', 1, 'Both bots crash in every match', 'Even so, New is better'],
  ['crash', 'ok', 0.5, 'The new version crashes in every match', 'Fix that first'],
  ['timeout', 'timeout', 0.5, 'Both bots run out of time in every match', 'Fix that first'],
  [
    'timeout',
    'crash',
    0.5,
    'The new version runs out of time and the old version crashes in every match',
    'Fix',
  ],
  ['ok', 'crash', 1, 'New is better than Old', 'The old version crashes in every match.'],
])('new %s and old %s, with %d points: %s', (own, other, points, headline, detailStart) => {
  const plan = planOf({});
  const matches = matchesOf(plan, () => points).map((match) => ({
    ...match,
    statuses: match.position % 2 === 0 ? [own, other] : [other, own],
  }));
  const { verdict } = reportOn(new Sample(plan, matches), []);
  expect(verdict).toMatchObject({ headline, moreBlocks: null });
  expect(verdict.detail.slice(0, detailStart.length)).toBe(detailStart);
});
