import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { saveSubmissions } from '@main/features/entries/add-entries';
import { readBot } from '@main/features/entries/read-bot';
import { Library } from '@main/store/library';
import { commandLine } from '../../support/cli';
import { withRawName, zipOf } from '../../support/zip';

const idler = `console.log('PASS');`;
const terms = ['--game', 'scriptbot', '--format', 'heats', '--set', 'rounds=1', '--seed', '7'];
const escaping = withRawName(await zipOf({ 'QQ/bot.js': idler }), 'QQ/', '../');

test('a tournament plays a class’s export, and names whom it leaves out', async () => {
  const { run } = commandLine({
    'class.zip': await zipOf({
      'Bots/Ana Núñez_1_assignsubmission_file/bot.js': idler,
      'Bots/Ben_2_assignsubmission_file/mine.zip': await zipOf({ 'v2/BOT.JS': idler }),
      'Bots/Cy_3_assignsubmission_file/bot.zip': escaping,
      '__MACOSX/Bots/._bot.js': '',
    }),
  });
  const { exitCode, stdout, stderr } = await run(
    'tournament',
    ...terms,
    '--entries',
    'class.zip',
    '--json',
  );
  expect(exitCode, stderr).toBe(0);
  const names = JSON.parse(stdout).standings.map(({ name }) => name);
  expect(names.sort()).toEqual(['Ana Núñez', 'Ben']);
  expect(stderr).toMatch(/Left out: class\.zip\/Bots\/Cy_3.*points outside its folder/);
});

test('an export that escapes its folder exits 2, with nothing unpacked', async () => {
  const { run, folder } = commandLine({ 'inbox/class.zip': escaping });
  const { exitCode, stderr } = await run('tournament', ...terms, '--entries', 'inbox/class.zip');
  expect(exitCode).toBe(2);
  expect(stderr).toMatch(/class\.zip: This zip is refused/);
  expect(existsSync(join(folder, 'bot.js'))).toBe(false);
});

test('a file that is the same as an older version plays, and does not become current', async () => {
  const { run, data } = commandLine({ 'old/a.js': idler, 'a.js': 'throw 1', 'b.js': idler });
  const library = new Library(data);
  onTestFinished(() => library.close());
  for (const path of ['old/a.js', 'a.js'])
    saveSubmissions(library, 'scriptbot', [await readBot(join(data, '..', path))]);
  const { exitCode, stderr } = await run('tournament', ...terms, 'old/a.js', 'b.js');
  expect(exitCode, stderr).toBe(0);
  expect(stderr).toContain('the same as version 1, which plays. Version 2 is still current');
  expect(
    library.matches
      .get(1)
      .seats.map(({ versionId }) => versionId)
      .toSorted((one, other) => one - other),
  ).toEqual([1, 3]);
  expect(library.entries.get(1).current.number).toBe(2);
});
