import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readBot } from '@main/features/entries/read-bot';
import { scratchFile, scratchFolder } from '../../../support/scratch';
import { zipOf } from '../../../support/zip';

test.each([
  [
    'the file that nothing imports',
    { 'paths.py': '', 'run.py': 'from paths import run' },
    'run.py',
  ],
  [
    'the class with main',
    { 'A.java': 'class A {}', 'B.java': 'class B { static void main() {} }' },
    'B.java',
  ],
  ['the usual name', { 'other.js': '', 'main.js': '' }, 'main.js'],
  ['not the test', { 'walk.py': '', 'test_walk.py': 'import walk' }, 'walk.py'],
  [
    'inside a wrapper, among clutter',
    { 'v2/BOT.PY': '', '__MACOSX/v2/._BOT.PY': '', '.git/x.js': '' },
    'BOT.PY',
  ],
])('a folder and its zip both start %s', async (_, files, mainFile) => {
  const fromFolder = await readBot(scratchFolder(files));
  const fromZip = await readBot(scratchFile('Entry.ZIP', await zipOf(files)));
  expect([fromFolder.source.mainFile, fromZip.source.mainFile]).toEqual([mainFile, mainFile]);
  expect(fromZip.name).toBe('Entry');
});

test('two files that could each be the bot are named, not guessed between', async () => {
  await expect(readBot(scratchFolder({ 'one.py': '', 'two.py': '' }))).rejects.toThrow(
    /one\.py or two\.py/,
  );
});

test('a damaged zip is refused by name', async () => {
  const folder = scratchFolder({ 'cut.zip': (await zipOf({ 'bot.py': '' })).subarray(0, 30) });
  await expect(readBot(join(folder, 'cut.zip'))).rejects.toThrow(
    /cut\.zip: This zip cannot be unpacked/,
  );
});
