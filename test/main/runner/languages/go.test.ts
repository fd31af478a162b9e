import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sharedRunner } from '../../../support/runner';
import { skipWithout } from '../../../support/services';
import { gamesWithStarters, playStarter } from '../../../support/starters';

const runner = sharedRunner();
const printing = (expression: string, ...imports: string[]) =>
  `package main\nimport (\n${['fmt', ...imports].map((path) => `"${path}"\n`).join('')})\nfunc main() { fmt.Println(${expression}) }`;
const plan = 'package plan\nconst Word = "PASS"';

test.for(gamesWithStarters)('the starter for %s plays', async (game, context) => {
  await skipWithout(context, 'go');
  const { played, expected } = await playStarter(runner.services, game, 'go');
  expect(played).toEqual(expected);
});

test.for<[string, Record<string, string>]>([
  [
    'a module for a newer Go, with internal packages and a library for its tests',
    {
      'go.mod':
        'module example.org/bot\ngo 1.99.1\ntoolchain go1.99.2\nrequire example.org/assert v1.0.0',
      'cmd/bot/main.go': printing('plan.Word', 'example.org/bot/internal/plan'),
      'cmd/bot/main_test.go': 'package main\nimport "example.org/assert"',
      'internal/plan/plan.go': plan,
    },
  ],
  [
    'a module with a vendor folder and build constraints',
    {
      'go.mod': 'module bot\ngo 1.16\nrequire example.org/lib/v2 v2.0.0',
      'main.go': printing('plan.Word + suffix', 'example.org/lib/v2/plan'),
      'quiet.go': '//go:build !debug\n\npackage main\nconst suffix = ""',
      'loud.go': '//go:build debug\n\npackage main\nconst suffix = "!"',
      'vendor/modules.txt': '# example.org/lib/v2 v2.0.0\n## explicit; go 1.99',
      'vendor/example.org/lib/v2/plan/plan.go': plan,
    },
  ],
  [
    'a project with no go.mod, beside an older program',
    {
      'main.go': printing('plan.Word + suffix', 'example.org/me/bot/plan'),
      'suffix.go': 'package main\nconst suffix = ""',
      'wood.go': printing('"old"'),
      'plan/plan.go': plan,
    },
  ],
  [
    'a project from before modules',
    { 'main.go': printing('plan.Word', './plan'), 'plan/plan.go': plan },
  ],
])('%s plays', async ([, files], context) => {
  await skipWithout(context, 'go');
  expect((await runner.call(files, 1)).answers).toMatchObject([{ lines: ['PASS'] }]);
});

test('a missing package is named', async (context) => {
  await skipWithout(context, 'go');
  const files = { 'main.go': printing('lo.Sum', 'example.org/lo') };
  await expect(runner.call(files, 1)).rejects.toThrow('The bot needs the package example.org/lo,');
});

test('what a build adds to the compiler’s cache reaches no other build', async (context) => {
  await skipWithout(context, 'go');
  const builds = join(runner.services.library.folder, 'builds');
  const list = () => readdirSync(builds, { recursive: true, encoding: 'utf8' });
  const cached = () => list().filter((path) => path.includes('go-build'));
  await runner.services.sandboxes.weakness('go');
  const before = cached();
  expect(before).not.toEqual([]);
  await runner.call({ 'main.go': printing('adler32.Size', 'hash/adler32') }, 1);
  expect(cached()).toEqual(before);
});
