import { expect, test } from 'vitest';
import { commandLine } from '../../support/cli';
import { brawl, hitter } from '../../support/scriptbot';

const files = {
  'bots/a-broken.js': 'process.exit(1);',
  'bots/b.js': `console.log('PASS');`,
  'bots/c.js': `console.log('PASS');`,
  'bots/d-hitter.js': hitter(2),
  ...brawl.files,
};

const tournament = (...format: string[]) => [
  'tournament',
  ...brawl.terms,
  '--entries',
  'bots',
  '--format',
  ...format,
];

test.each([
  { format: ['heats', '--heat-size', '2'], ties: 3, printed: /1st in Final/ },
  { format: ['series'], ties: 1, printed: /1st in Series/ },
  { format: ['single', '--third-place'], ties: 4, printed: /Won the tie for third place/ },
  { format: ['double'], ties: 6, printed: /1st in Grand final/ },
  { format: ['round-robin'], ties: 6, printed: /League\nRank +Bot +Points.*\n +1 +d-hitter +3 / },
  { format: ['swiss'], ties: 4, printed: /Swiss\nRank +Bot +Points.*\n +1 +d-hitter +2 / },
  { format: ['groups'], ties: 7, printed: /Group A\nRank +Bot +Points[^]*1st in Final/ },
])('$format.0 plays real bots to one champion', async ({ format, ties, printed }) => {
  const cli = commandLine(files);
  const { stdout, stderr, exitCode } = await cli.run(...tournament(...format));
  expect(exitCode, stderr).toBe(0);
  expect(stdout).toMatch(printed);
  expect(stdout).toContain('Champion: d-hitter');

  const { standings, matches } = await cli.json('tournament', '--resume');
  expect(standings).toHaveLength(4);
  expect(standings.filter(({ rank }) => rank === 1)).toEqual([{ name: 'd-hitter', rank: 1 }]);
  expect(new Set(matches.map(({ id }) => id.split('.')[0])).size).toBe(ties);
});

test('a Swiss pairs and ends alike for any --jobs', async () => {
  const swiss = tournament('swiss', '--swiss-rounds', '3', '--best-of', '2');
  const oneAtATime = await commandLine(files).json(...swiss, '--jobs', '1');
  expect(oneAtATime.matches).toHaveLength(12);
  expect(await commandLine(files).json(...swiss, '--jobs', '2')).toEqual(oneAtATime);
});
