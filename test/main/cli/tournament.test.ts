import { expect, test } from 'vitest';
import { commandLine } from '../../support/cli';
import { expectToSurviveKills } from '../../support/kills';
import { brawl, hitter } from '../../support/scriptbot';
import { skipOnWindows } from '../../support/systems';

const files = {
  ...Object.fromEntries(
    [1, 0, 2, 3, 0, 1, 2, 0].map((blows, index) => [`bots/bot${index + 1}.js`, hitter(blows)]),
  ),
  'bots/readme.txt': 'Not a bot.',
  'wait.php': '<?php echo "PASS";',
  ...brawl.files,
};

const heats = ['tournament', ...brawl.terms, '--format', 'heats', '--entries', 'bots'];

test('killed with SIGKILL and resumed, a tournament ends as one left alone, for any --jobs', async () => {
  const { matches, savedBetweenKills } = await expectToSurviveKills(6, 8);
  expect(savedBetweenKills).toBeLessThan(matches);
});

test('Ctrl+C pauses, and says how to go on', async (context) => {
  skipOnWindows(context, 'Windows ends a process that is sent SIGINT');
  const run = commandLine(files).run(...heats, '--jobs', '1');
  run.stderr.once('data', () => run.kill('SIGINT'));
  expect(await run).toMatchObject({
    exitCode: 130,
    stdout: '',
    stderr: expect.stringContaining('--resume --tournament 1'),
  });
});

test('a series plays every built-in map once, and then sudden death up to its cap', async () => {
  const args = ['--game', 'scriptbot', '--format', 'series', '--set', 'rounds=1'];
  const run = await commandLine(files).run('tournament', ...args, 'bots/bot2.js', 'bots/bot5.js');
  expect(run.stderr.match(/^Series, Map \d/gm).toSorted()).toEqual(
    [1, 2, 3].map((map) => `Series, Map ${map}`),
  );
  expect(run.stderr.match(/sudden death/g)).toHaveLength(3);
  expect(run.stdout).toContain('Champion: bot2');
});

test('a missing runtime is reported before the first match, with a way to start without it', async () => {
  const cli = commandLine(files, { RINGSIDE_NO_SEARCH: 'php' });
  const args = [
    'tournament',
    ...brawl.terms,
    '--format',
    'heats',
    'wait.php',
    'bots/bot1.js',
    'bots/bot2.js',
  ];
  const refusal = await cli.run(...args);
  expect(refusal.exitCode).toBe(2);
  expect(refusal.stderr).toMatch(/wait cannot play\. PHP was not found[^]*--skip-unplayable/);
  expect((await cli.run('tournament', '--resume')).exitCode).toBe(2);

  const { standings } = await cli.json(...args, '--skip-unplayable');
  expect(standings).toEqual([
    { name: 'bot1', rank: 1 },
    { name: 'bot2', rank: 2 },
  ]);
});

test('--resume takes the newest tournament, or the one that --tournament names', async () => {
  const cli = commandLine(files);
  const duel = ['tournament', ...brawl.terms, '--format', 'single', 'bots/bot1.js'];
  const first = await cli.json(...duel, 'bots/bot2.js');
  const second = await cli.json(...duel, 'bots/bot5.js');
  expect(await cli.json('tournament', '--resume', '--tournament', '1')).toEqual(first);
  expect(await cli.json('tournament', '--resume')).toEqual(second);
  expect(await cli.run('tournament', '--resume', '--tournament', '3')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('There is no tournament 3. Choose from:'),
  });
});

test.each([
  [
    'too many for a series',
    ['--format', 'series', '--entries', 'bots'],
    /4 seats for these 8 entries/,
  ],
  ['one entry', ['--format', 'heats', 'bots/bot1.js'], /2 to 1024 entries, not 1/],
  ['an unknown format', ['--format', 'ladder', '--entries', 'bots'], /no format "ladder"/],
  ['--tournament alone', ['--tournament', '1'], /Add --resume/],
  ['--resume with new terms', ['--resume'], /keeps the bots and options/],
])('%s exits 2 and says why', async (_, args, message) => {
  const { exitCode, stderr } = await commandLine(files).run('tournament', ...brawl.terms, ...args);
  expect(exitCode).toBe(2);
  expect(stderr).toMatch(message);
});

test('a leaderboard plays on its own seed, and says when the title is shared', async () => {
  const quitter = `console.log(15); process.stdin.resume();`;
  const { run, json } = commandLine({ 'one.js': quitter, 'two.js': quitter });
  const args = ['--game', 'synchro-donjon', '--format', 'leaderboard', 'one.js', 'two.js'];
  const { stdout } = await run('tournament', ...args);
  expect(stdout).toContain('Joint champions: one and two (seed 12648430)');
  expect(await json('tournament', '--resume')).toMatchObject({
    standings: [{ rank: 1 }, { rank: 1 }],
    matches: [{ seed: '12648430' }, { seed: '12648430' }],
  });
});
