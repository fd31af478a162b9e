import { basename, dirname } from 'node:path';
import { expect, test } from 'vitest';
import { languageIds } from '@main/runner/languages/registry';
import { commandLine } from '../../support/cli';
import { skipOnWindows } from '../../support/systems';

const noSearch = { RINGSIDE_NO_SEARCH: languageIds().join(), RINGSIDE_USE_JAVASCRIPT: '' };

test('says how to install what is missing, and remembers a path given by hand', async () => {
  const cli = commandLine({}, noSearch);
  expect((await cli.run('doctor')).stdout).toMatch(/PHP +not found +.*php/);

  await cli.json('doctor', '--use', `javascript=${process.execPath}`);
  const { runtimes } = await cli.json('doctor');
  expect(runtimes.filter(({ found }) => found)).toMatchObject([
    { language: 'javascript', chosenPath: process.execPath, found: { program: process.execPath } },
  ]);
});

test('uses a runtime that the environment names, and does not save the choice', async () => {
  const cli = commandLine({}, { ...noSearch, RINGSIDE_USE_JAVASCRIPT: process.execPath });
  const { runtimes } = await cli.json('doctor');
  expect(runtimes.filter(({ found }) => found)).toMatchObject([
    { language: 'javascript', chosenPath: null, found: { program: process.execPath } },
  ]);
});

test('says what would go wrong at a night, and what a terminal cannot check', async () => {
  const node = { ...noSearch, RINGSIDE_USE_JAVASCRIPT: process.execPath };
  const cli = commandLine(
    { 'ant.js': `console.log('PASS')`, 'bee.js': `console.log("PASS")` },
    node,
  );
  await cli.json('match', '--game', 'scriptbot', '--set', 'rounds=1', 'ant.js', 'bee.js');

  const { readiness } = await commandLine({}, noSearch).json('doctor', '--data', cli.data);
  expect(readiness).toMatchObject([
    {
      check: 'languages',
      status: 'problem',
      message: expect.stringMatching(/JavaScript.*ant and bee/),
    },
    { check: 'sandbox', status: 'unchecked' },
    { check: 'timing', message: expect.stringMatching(/\d+% of a processor core/) },
    { check: 'disk' },
    { check: 'battery' },
    { check: 'sleep', status: 'unchecked' },
    { check: 'display', status: 'unchecked' },
    { check: 'room', status: 'unchecked' },
  ]);
});

test('refuses a path that does not run', async (context) => {
  skipOnWindows(context, 'it needs a file with no executable bit');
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

test('takes a path with ~, quotes and spaces round it', async () => {
  const home = { HOME: dirname(process.execPath), USERPROFILE: dirname(process.execPath) };
  const cli = commandLine({}, { ...noSearch, ...home });
  const choice = `javascript= "~/${basename(process.execPath)}" `;
  const { runtimes } = await cli.json('doctor', '--use', choice);
  expect(runtimes[0].chosenPath).toBe(process.execPath);
});

test('adds a language, whose tournament another library opens without its commands', async (context) => {
  skipOnWindows(context, 'the language is run by sh');
  const cli = commandLine({ 'a.sh': 'echo PASS', 'b.sh': 'echo PASS' }, noSearch);
  await cli.json('doctor', '--add', 'Shell', '--extensions', 'sh', '--run', 'sh {main}');
  const terms = ['--game', 'scriptbot', '--format', 'series', '--set', 'rounds=1'];
  await cli.json('tournament', ...terms, 'a.sh', 'b.sh');
  expect((await cli.run('export', 'cup.ringside')).exitCode).toBe(0);

  const away = ['--data', 'away'];
  await cli.json('import', 'cup.ringside', ...away);
  expect(await cli.run('doctor', '--remove', 'shell', ...away)).toMatchObject({
    exitCode: 2,
    stderr: '"shell" is not a language that you added. You have added none.',
  });

  const { added } = await cli.json('doctor', '--change', 'shell', '--name', 'Dash');
  expect(added).toEqual([
    { id: 'shell', name: 'Dash', extensions: ['.sh'], build: '', run: 'sh {main}' },
  ]);
});
