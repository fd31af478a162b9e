import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { saveSubmissions } from '@main/features/entries/add-entries';
import { PendingImport } from '@main/features/entries/pending-import';
import { readBot } from '@main/features/entries/read-bot';
import { type Proposal, readSubmissions } from '@main/features/entries/read-submissions';
import { scratchFolder } from '../../../support/scratch';
import { freshServices } from '../../../support/services';
import { zipOf } from '../../../support/zip';

type Files = Record<string, string | Uint8Array>;

const program = 'int main() {}';
const subclass = 'class Mine : public Strategy {};';

/** Author, name, language and files, with a star on the one that starts. */
function summary({ author, name, source, problem }: Proposal): string {
  if (!source) return `${author} | ${name} | ${problem}`;
  const paths = source.files.map(({ path }) => (path === source.mainFile ? `*${path}` : path));
  return `${author} | ${name} | ${source.language} | ${paths.sort().join(' ')}`;
}

const under = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

async function found(files: Files, ...paths: string[]): Promise<string[]> {
  const folder = scratchFolder(files);
  return (await readSubmissions(paths.map((path) => join(folder, path)))).map(summary);
}

const layouts: [string, Files, string[]][] = [
  [
    'a Moodle export with a folder each',
    {
      'Ana Núñez_1234_assignsubmission_file/bot.py': '',
      'Иван Петров_77_assignsubmission_file/BOT.PY': '',
      '王 芳_9_assignsubmission_file/我的 bot.ZIP': await zipOf({
        'final v2/main.cpp': program,
        '__MACOSX/final v2/._main.cpp': '',
      }),
    },
    [
      'Ana Núñez | Ana Núñez | python3 | *bot.py',
      'Иван Петров | Иван Петров | python3 | *BOT.PY',
      '王 芳 | 王 芳 | cpp | *main.cpp',
    ],
  ],
  [
    'a flat Moodle export, with namesakes',
    {
      'Sam Lee_1_assignsubmission_file_run.py': 'import paths',
      'Sam Lee_1_assignsubmission_file_paths.py': '',
      'Sam Lee_2_assignsubmission_file_run.py': '',
    },
    [
      'Sam Lee (1) | Sam Lee (1) | python3 | *run.py paths.py',
      'Sam Lee (2) | Sam Lee (2) | python3 | *run.py',
    ],
  ],
  [
    'a Canvas export, with late and repeated hand-ins',
    {
      'leesam_1001_50001_run.py': 'import paths',
      'leesam_1001_50002_paths-2.py': '',
      'nunezana_LATE_1002_50003_Bot.JAVA': 'package a.b; class Other { void main() {} }',
    },
    ['leesam | leesam | python3 | *run.py paths.py', 'nunezana | nunezana | java | *Bot.JAVA'],
  ],
  [
    'a Blackboard export',
    {
      'Bots_slee_attempt_2026-03-01-10-00-00.txt': 'Receipt',
      'Bots_slee_attempt_2026-03-01-10-00-00_bot.js': '',
    },
    ['slee | slee | javascript | *bot.js'],
  ],
  [
    'a wrapper around a folder, a zip and files',
    under('week 3', {
      'ana/bot.py': '',
      'ben.zip': await zipOf({ 'inner.zip': await zipOf({ 'bot.py': '' }) }),
      'cy.js': 'require("./grid")',
      'grid.js': '',
      'README.md': '',
    }),
    [
      ' | ana | python3 | *bot.py',
      ' | ben | python3 | *bot.py',
      ' | cy | javascript | *cy.js grid.js',
    ],
  ],
  [
    'one project among clutter and build output',
    {
      'src/main.cpp': program,
      'src/grid.h': '',
      'src/main.o': '',
      'cmake-build-debug/CompilerId.cpp': program,
      'build/probe.c': program,
      'node_modules/a/index.js': '',
      '.git/hooks/update.py': '',
      '.idea/workspace.xml': '',
      'bot.exe': 'MZ',
      'Thumbs.db': '',
    },
    [' | all | cpp | *main.cpp grid.h'],
  ],
  [
    'one person’s attempts, with no build file',
    { 'bot_wood_2.py': '', 'bot_gold.py': 'input()', 'bot_sliver.py': '', 'notes.pdf': '' },
    [' | all | python3 | *bot_gold.py bot_sliver.py bot_wood_2.py notes.pdf'],
  ],
  [
    'a bot beside a runner that does not import it',
    { 'battle.py': 'input()', 'run_local.py': 'start("battle")' },
    [' | all | python3 | *battle.py run_local.py'],
  ],
  [
    'two bots that are only counted',
    { 'first.py': '', 'second.py': '' },
    [' | first | python3 | *first.py', ' | second | python3 | *second.py'],
  ],
  [
    'two people’s last attempts',
    { 'ana_final.py': '', 'ben_v2.py': '' },
    [' | ana_final | python3 | *ana_final.py', ' | ben_v2 | python3 | *ben_v2.py'],
  ],
  [
    'numbered bots',
    { 'bot1.py': '', 'bot2.py': '' },
    [' | bot1 | python3 | *bot1.py', ' | bot2 | python3 | *bot2.py'],
  ],
  [
    'a folder that is named like build output but imported',
    { 'main.py': 'from build import walls', 'build/walls.py': '' },
    [' | all | python3 | *main.py build/walls.py'],
  ],
];

describe.each(layouts)('%s', (_, files, expected) => {
  test('as a folder', async () => {
    expect(await found(under('all', files), 'all')).toEqual(expected);
  });

  test('as a zip made on a Mac', async () => {
    const decomposed = Object.entries(files).map(([path, text]) => [path.normalize('NFD'), text]);
    const zip = await zipOf({ ...Object.fromEntries(decomposed), '__MACOSX/._bot.py': '' });
    expect(await found({ 'all.zip': zip }, 'all.zip')).toEqual(expected);
  });
});

test('a hand-in that is no bot is reported, and costs nobody else', async () => {
  const files = {
    'all/Ana_1_assignsubmission_file/essay.pdf': '%PDF',
    'all/Ben_2_assignsubmission_file/bot.zip': 'not a zip',
    'all/Cy_3_assignsubmission_file/bot.py': '',
  };
  expect(await found(files, 'all')).toEqual([
    expect.stringMatching(/^Ana .* no source code/),
    expect.stringMatching(/^Ben .* cannot be unpacked/),
    'Cy | Cy | python3 | *bot.py',
  ]);
});

test('a part of a project is one bot, named after the project', async () => {
  const files = under('Team Rocket/strategy', { 'Mine.cpp': subclass, 'Manual.cpp': subclass });
  expect(await found(files, 'Team Rocket/strategy')).toEqual([
    expect.stringMatching(/^ \| Team Rocket \| cpp \| .*Manual.cpp .*Mine.cpp$/),
  ]);
});

test.each([
  [{ 'Mine.cpp': subclass, 'plot.py': '', 'html/search.js': '' }, 'Mine.cpp'],
  [{ 'Mine.h': subclass, 'plot.py': '', 'run.sh': '#!/bin/sh\n' }, 'Mine.h'],
  [{ 'Mine.cpp': subclass, 'bot.py': '' }, 'bot.py'],
  [{ 'fast.cpp': 'int score() {}', 'walker.py': '' }, 'walker.py'],
])('of C++ without main and scripts, %j starts %s', async (files, mainFile) => {
  expect((await readBot(scratchFolder(files))).source.mainFile).toBe(mainFile);
});

test('two people’s bot.py never merge, and the same entry again is a new version', async () => {
  const { library } = await freshServices();
  async function add(files: Files) {
    const folder = scratchFolder(files);
    const pending = new PendingImport();
    const rows = await pending.addPaths(Object.keys(files).map((path) => join(folder, path)));
    return saveSubmissions(library, 'scriptbot', pending.submissions(rows)).map(
      ({ entry, change }) => [entry.author, entry.name, entry.current.number, change],
    );
  }
  expect(await add({ 'ana/bot.py': 'print(1)', 'ben/bot.py': 'print(1)' })).toEqual([
    ['ana', 'bot', 1, 'new-entry'],
    ['ben', 'bot', 1, 'new-entry'],
  ]);
  expect(await add({ 'ana/bot.py': 'print(1)', 'ben/bot.py': 'print(2)' })).toEqual([
    ['ana', 'bot', 1, 'unchanged'],
    ['ben', 'bot', 2, 'new-version'],
  ]);
});

test('two bots given one name and author are not saved over each other', () => {
  const pending = new PendingImport();
  const rows = [...pending.addCode('print(1)'), ...pending.addCode('print(2)')];
  expect(() => pending.submissions(rows)).toThrow(/Pasted bot: Two bots have this name/);
});

test.each([
  ['python3', 'import sys\nprint("PASS")'],
  ['python2', 'print "PASS"'],
  ['javascript', 'console.log("PASS")'],
  ['typescript', 'const reply: string = "PASS";'],
  ['php', '<?php echo "PASS";'],
  ['java', 'class Mine { public static void main(String[] words) {} }'],
  ['c', '#include <stdio.h>\nint main() {}'],
  ['cpp', '#include <iostream>\nint main() {}'],
  ['rust', 'use std::io;\nfn main() {}'],
  ['csharp', 'using System;\nclass P { static void Main() { var a = 1; } }'],
  ['go', 'package main\nimport "fmt"\nvar a int\nfunc main() {\n}'],
  ['kotlin', 'import java.util.*\nfun main(args : Array<String>) {}'],
  ['ruby', 'def move\n  puts "PASS"\nend'],
  [null, 'Buy pizza.'],
])('pasted code is read as %s', (language, code) => {
  expect(new PendingImport().addCode(code)).toMatchObject([{ language }]);
});
