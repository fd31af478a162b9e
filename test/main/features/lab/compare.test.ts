import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '@shared/collections';
import { extendComparison } from '@main/features/lab/extend-comparison';
import { planComparison } from '@main/features/lab/plan-comparison';
import { readComparison, runComparison } from '@main/features/lab/run-comparison';
import { commandLine, projectRoot } from '../../../support/cli';
import { scratchFolder } from '../../../support/scratch';
import { addBots, freshServices, onJobEvent } from '../../../support/services';

const files = {
  'push.js': 'console.log("push e 9")',
  'idle.js': 'console.log("PASS")',
  'crash.js': 'throw new Error("lost the plot")',
  'lane.txt': '######\n#12 !#\n######\n',
};
const shepherd = join(projectRoot, 'resources/games/synchro-donjon/house/shepherd.js');
const compare = ['compare', '--game', 'scriptbot', '--map', 'lane.txt', '--set', 'rounds=2'];

test('an odd --games is rounded up aloud, --resume prints the same again, and --more goes on', async () => {
  const cli = commandLine(files);
  const { stdout, stderr } = await cli.run(
    ...compare,
    '--games',
    '3',
    '--json',
    'push.js',
    'idle.js',
  );
  expect(stderr).toContain('3 is rounded up to 4');
  expect(stderr).toContain('2 seeds × 2 seats × 1 map = 4 matches');
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({ games: 4, wins: 2, draws: 2, losses: 0, verdict: 'inconclusive' });
  expect(report.bySeat).toMatchObject([{ wins: 2 }, { draws: 2 }]);
  expect(await cli.json('compare', '--resume')).toEqual(report);

  expect(report).toMatchObject({ headline: 'More matches are needed' });
  const { stdout: text } = await cli.run('compare', '--resume', '--more', '2');
  expect(text).toMatch(/6 matches +3 +3 +0 .*cannot tell yet/);
  expect(text).toMatch(/ringside compare --resume --more \d+$/);
});

test('--sprt stops early, and matches that ran ahead of the stop are not counted', async () => {
  const args = ['--game', 'synchro-donjon', '--set', 'boards=1', '--time-limit', '5000'];
  const sprt = ['--sprt', '--margin', '400', '--seed', '5', '--jobs', '3'];
  const report = await commandLine(files).json('compare', ...args, ...sprt, 'crash.js', shepherd);
  // Each seed of a sweep adds ln(20/11) = 0.6, and the bound is 3.6.
  expect(report).toMatchObject({ games: 14, verdict: 'worse', sprt: { decision: 'worse' } });
});

test('a solo game compares scores seed by seed, and a crash is counted and explained', async () => {
  const cli = commandLine(files);
  const args = ['--game', 'synchro-donjon', '--set', 'boards=1', '--games', '8', '--seed', '1'];
  const { stdout, stderr } = await cli.run(
    'compare',
    ...args,
    '--time-limit',
    '5000',
    '--json',
    shepherd,
    'crash.js',
  );
  expect(stderr).toContain('lost the plot');
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({ games: 8, seeds: 4, wins: 4, verdict: 'better', bySeat: [] });
  expect(report.means.new.score).toBeGreaterThan(report.means.old.score);
  expect(report.warnings).toContainEqual({ kind: 'crash', new: 0, old: 4 });
  expect(report.failsEveryMatch).toEqual({ new: [], old: ['crash'] });
});

test.each([
  [['--game', 'scriptbot', 'push.js'], 'Name two bots'],
  [['--game', 'synchro-donjon', '--against', 'idle.js', 'push.js', 'idle.js'], 'played alone'],
  [['--game', 'scriptbot', '--more', '2', 'push.js', 'idle.js'], '--more needs --resume'],
  [['--resume'], 'no comparison to resume'],
])('refuses %j', async (args, message) => {
  const { exitCode, stderr } = await commandLine(files).run('compare', ...args);
  expect(exitCode).toBe(2);
  expect(stderr).toContain(message);
});

test('a paused comparison goes on from where it was, and plays nothing twice', async () => {
  const services = await freshServices(2);
  const { library } = services;
  const folder = scratchFolder(files);
  const paths = ['push.js', 'idle.js', 'crash.js'].map((name) => join(folder, name));
  const [first, second, third] = await addBots(services, 'scriptbot', paths);
  const plan = planComparison(library, {
    game: 'scriptbot',
    seed: '1',
    settings: { rounds: 1 },
    timeLimitMs: null,
    newVersionId: first.current.id,
    oldVersionId: second.current.id,
    fieldVersionIds: [third.current.id],
    mapVersionIds: [],
    blocks: 2,
    marginElo: null,
  });
  const id = library.comparisons.create(plan);
  const carryOn = onJobEvent(services, 'saved', ({ job }) => services.jobs.cancel(job));
  await expect(runComparison(services, id)).rejects.toThrow('abort');
  expect(readComparison(library, id)).toMatchObject({ verdict: null, report: { ending: null } });

  expect(() => extendComparison(library, id, 3)).toThrow('Resume it before');

  carryOn();
  await runComparison(services, id);
  const { matchesPlayed, verdict, report } = readComparison(library, id);
  expect([matchesPlayed, report.matches]).toEqual([8, 8]);
  expect(verdict).toEqual(report.verdict);

  expect(() => extendComparison(library, id, 5001)).toThrow('at most 20,000 matches');
  for (const _ of range(2)) extendComparison(library, id, 3);
  expect(library.comparisons.get(id)).toMatchObject({ verdict: null, plan: { blocks: 3 } });
});
