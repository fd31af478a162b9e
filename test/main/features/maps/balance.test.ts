import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '@shared/collections';
import { type Block, reportBalance, verdictOn } from '@shared/maps/balance';
import { Random } from '@shared/random';
import { addHouseBots } from '@main/features/entries/house-bots';
import { checkBalance } from '@main/features/maps/check-balance';
import { testPlay } from '@main/features/maps/test-play';
import { JobCancelled } from '@main/play/jobs';
import { setVariable } from '../../../support/environment';
import { sharedRunner } from '../../../support/runner';
import { scratchFile } from '../../../support/scratch';
import { addBots, guardedServices, onJobEvent } from '../../../support/services';

const runner = sharedRunner();

function blockWonBy(starts: number, winners: number[], name: string): Block {
  return winners.map((winner, game) => ({
    course: `${name} ${game}`,
    ranks: range(starts).map((start) => (start === winner ? 1 : 2)),
    deaths: [],
    failingBots: [],
  }));
}

test.for([
  [2, 0],
  [2, 70],
  [4, 0],
  [4, 70],
])(
  'a fair map of %i starts is seldom called lopsided when the seed decides %i games in 100',
  ([starts, percent]) => {
    const random = new Random(6n);
    const verdicts = range(300).map(() => {
      const blocks = range(20).map((block) => {
        const lucky = random.below(starts);
        const winners = range(starts).map(() =>
          random.below(100) < percent ? lucky : random.below(starts),
        );
        return blockWonBy(starts, winners, `${block}`);
      });
      return verdictOn(reportBalance(starts, blocks)).kind;
    });
    expect(verdicts.filter((kind) => kind === 'lopsided').length / 300).toBeLessThan(0.07);
  },
);

test('a map is called fair only once there is evidence', () => {
  const verdictAfter = (seeds: number) =>
    verdictOn(
      reportBalance(
        2,
        range(seeds).map((seed) => blockWonBy(2, [0, 1], `${seed}`)),
      ),
    ).kind;
  expect([verdictAfter(6), verdictAfter(40)]).toEqual(['unclear', 'fair']);
});

test.for([
  [
    'the others’ wins are mixed',
    (seed: number) => [0, 1, seed % 2],
    'This map is unfair',
    'Start 3 wins less often',
  ],
  [
    'each seed has one winner',
    (seed: number) => [0, 0, 0].fill(seed % 2),
    'This map may be unfair',
    'Start 3 won 0 of 27 matches',
  ],
] as const)('a start with 0 wins in 27 is named when %s', ([, winners, headline, detail]) => {
  const blocks = range(9).map((seed) => blockWonBy(3, winners(seed), `${seed}`));
  expect(verdictOn(reportBalance(3, blocks))).toMatchObject({
    headline,
    detail: expect.stringContaining(detail),
  });
});

function requestFor(
  game: string,
  rows: string[],
  entries: { current: { id: number } }[],
  seeds = 8,
) {
  const versionIds = entries.map(({ current }) => current.id);
  return { game, map: { name: 'Draft', text: rows.join('\n') }, versionIds, seed: '1', seeds };
}

// Start 2 has its back to a trap, and can neither get past start 1 nor push it.
const cliff = ['#####', '#12!#', '#####'];

/** Shoves east, by a distance of its own, so that no two bots play quite alike. */
async function shovers(services = runner.services) {
  const bots = range(6).map((number) =>
    scratchFile(
      `shover${number}.js`,
      `const isBeside = require('fs').readFileSync('map', 'utf8').includes('@2');
      console.log(process.argv[2] > 0 && isBeside ? 'PUSH E ${number + 1}' : 'PASS');`,
    ),
  );
  return addBots(services, 'scriptbot', bots);
}

test('a lopsided map is found lopsided, with its deaths, and nothing is saved', async () => {
  const { library } = runner.services;
  const maps = library.maps.list();
  const onMatch = vi.fn();
  onJobEvent(runner.services, 'progress', ({ progress }) => progress.done > 0 && onMatch());
  const { engine, jobs } = runner.services;
  const play = engine.play.bind(engine);
  const live = new Set<string>();
  const spy = vi.spyOn(engine, 'play').mockImplementation((...match) => {
    for (const { job } of jobs.activity().matches) live.add(job.kind);
    return play(...match);
  });
  onTestFinished(() => spy.mockRestore());
  const report = await checkBalance(
    runner.services,
    requestFor('scriptbot', cliff, await shovers()),
  );
  expect(verdictOn(report)).toMatchObject({
    kind: 'lopsided',
    detail: expect.stringContaining('Start 1 wins more'),
  });
  expect(report.wins.map(({ share }) => share)).toEqual([1, 0]);
  expect(report.deaths).toEqual([{ x: 3, y: 1, count: report.matchesCounted }]);
  expect(onMatch).toHaveBeenCalledTimes(16);
  expect([...live]).toEqual(['balance-check']);
  expect(library.maps.list()).toEqual(maps);
  expect(library.matches.list(null, 10)).toEqual([]);
});

test('one match played over and over is no evidence, and the check stops early', async () => {
  const bots = addHouseBots(runner.services, 'battleai').slice(0, 1);
  const request = requestFor('battleai', ['AM---', 'M----', '-----', '-----', '----B'], bots, 500);
  const report = await checkBalance(runner.services, request);
  expect(report).toMatchObject({ blocksCounted: 1, matchesPlayed: 26 });
  expect(verdictOn(report)).toMatchObject({
    kind: 'unclear',
    detail: expect.stringContaining('add other bots'),
  });
});

test('a cancelled check stops, and gives no report', async () => {
  const request = requestFor('scriptbot', cliff, await shovers(), 1000);
  const { jobs } = runner.services;
  onJobEvent(runner.services, 'progress', ({ job, progress }) => progress.done && jobs.cancel(job));
  await expect(checkBalance(runner.services, request)).rejects.toThrow(JobCancelled);
});

test('an invalid map, too many bots and unapproved bots are refused', async () => {
  const bots = await shovers();
  const play = (rows: string[], count: number) =>
    testPlay(runner.services, requestFor('scriptbot', rows, bots.slice(0, count)));
  await expect(play(['#####', '#1  #', '#####'], 2)).rejects.toThrow('Start 2 is missing');
  await expect(play(cliff, 3)).rejects.toThrow('starts for 2 bots, not 3');

  setVariable('RINGSIDE_SANDBOX', 'off');
  const services = await guardedServices();
  const request = requestFor('scriptbot', cliff, (await shovers(services)).slice(0, 2));
  await expect(testPlay(services, request)).rejects.toThrow(/approv/i);
  await expect(checkBalance(services, request)).rejects.toThrow(/approv/i);
});
