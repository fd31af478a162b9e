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

test('two files that could each be the bot are both kept, for a trial to decide', async () => {
  const { source } = await readBot(scratchFolder({ 'v9.py': 'input()', 'v10.py': 'input()' }));
  expect(source).toMatchObject({
    mainFile: 'v10.py',
    choice: { by: 'guess', others: [{ mainFile: 'v9.py', language: 'python3' }] },
  });
});

const reader = 'int main() { getchar(); }';

// prettier-ignore
test.each([
  ['a tool last, whatever its name', { 'main.py': 'print(1)', 'a/turns.py': 'input()' }, ['a/turns.py', 'main.py']],
  ['a tool in another language last', { 'index.js': 'plot()', 'x.cpp': reader }, ['x.cpp', 'index.js']],
  ['a main file that leaves reading to a helper', { 'main.py': 'import talk', 'talk.py': 'def ask():\n  input()', 'old.py': 'input()' }, ['main.py', 'old.py']],
  ['what the build file names first', { 'a.c': reader, 'b.c': `${reader} `, Makefile: 'cc a.c' }, ['a.c', 'b.c']],
  ['the longer attempt first', { 'a.c': `${reader} `, 'b.c': reader }, ['a.c', 'b.c']],
  ['a bot that its runner imports', { 'run.py': 'import war', 'war.py': 'if __name__:\n  input()' }, ['run.py', 'war.py']],
  ['a main script before the one that reads for it', { 'main.js': 'play(ask())', 'io.js': 'function ask() { return readline(); }' }, ['main.js', 'io.js']],
  ['no helper with a dot in its name', { 'run.ts': "import './game.loop';\nimport './a.b.js';\ngo()", 'game.loop.ts': 'export const ask = () => readline()', 'a.b.ts': 'export const b = () => readline()' }, ['run.ts']],
  ['the script that the others serve, whatever their names', { 'run.js': 'new Bot()', 'bot.js': 'class Bot { n = ask() }', 'io.js': 'const ask = () => readline()' }, ['run.js', 'io.js']],
  ['a namespace that acts', { 'old.ts': 'readline()', 'z.ts': 'namespace A {\n  while (true) {}\n}', 'b.ts': 'namespace B {\n  class C {\n    go() {}\n  }\n}' }, ['old.ts', 'z.ts']],
  ['the crate that reads input first', { 'replayer/src/main.rs': 'fn main() { draw_each_frame(); }', 'entry/src/main.rs': 'fn main() { stdin(); }' }, ['entry/src/main.rs', 'replayer/src/main.rs']],
  ['no test, module or setting', { 'a.js': 'readline()', 'a.test.js': 'test()', 'b.js': 'const b = 1', 'pack.config.js': 'module.exports = {}' }, ['a.js']],
  ['every script with no extension', { a: '#!/bin/sh', b: '#!/bin/sh' }, ['b', 'a']],
  ['a script beside a subclass last', { 'Mine.cpp': 'class A : public B {};', 'x.py': 'input()' }, ['Mine.cpp', 'x.py']],
])('the programs to try have %s', async (_, files, expected) => {
  const { source } = await readBot(scratchFolder(files));
  expect([source, ...(source.choice?.others ?? [])].map(({ mainFile }) => mainFile)).toEqual(expected);
});

test.each([
  ['bot.RAR', /bot\.RAR is an archive .* unpack it/],
  ['bot.7z', /unpack it/],
  ['bot.tar.gz', /unpack it/],
  ['bot.ipynb', /is a notebook.* \.py file/],
])('%s gets advice, alone or beside a report', async (name, advice) => {
  await expect(readBot(scratchFile(name, 'x'))).rejects.toThrow(advice);
  await expect(readBot(scratchFolder({ [name]: 'x', 'report.pdf': '' }))).rejects.toThrow(advice);
});

test('a damaged zip is refused by name', async () => {
  const folder = scratchFolder({ 'cut.zip': (await zipOf({ 'bot.py': '' })).subarray(0, 30) });
  await expect(readBot(join(folder, 'cut.zip'))).rejects.toThrow(
    /cut\.zip: This zip cannot be unpacked/,
  );
});
