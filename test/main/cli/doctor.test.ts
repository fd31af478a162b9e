import { expect, test } from 'vitest';
import { languageIds } from '@main/runner/languages/registry';
import { commandLine } from '../../support/cli';

const noSearch = { RINGSIDE_NO_SEARCH: languageIds().join() };

test('says how to install what is missing, and remembers a path given by hand', async () => {
  const cli = commandLine({}, noSearch);
  expect((await cli.run('doctor')).stdout).toMatch(/PHP +not found +.*php/);

  await cli.json('doctor', '--use', `javascript=${process.execPath}`);
  const { runtimes } = await cli.json('doctor');
  expect(runtimes.filter(({ found }) => found)).toMatchObject([
    { language: 'javascript', chosenPath: process.execPath, found: { program: process.execPath } },
  ]);
});

test('refuses a path that does not run', async () => {
  const { exitCode, stderr } = await commandLine({ python: 'text' }, noSearch).run(
    'doctor',
    '--use',
    'python3=python',
  );
  expect(exitCode).toBe(2);
  expect(stderr).toBe(
    'python cannot run Python 3 bots. The file is not a program that can be run.',
  );
});
