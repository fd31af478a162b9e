import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Language } from '@shared/languages';
import { sharedRunner } from '../../../support/runner';
import { skipWithout } from '../../../support/services';
import { skipOnWindows } from '../../../support/systems';

const runner = sharedRunner();

const readPrompt = 'char line[999]; for (int i = 0; i < 4; i++) fgets(line, 999, stdin);';
const languageCases: [Language, string, Record<string, string>][] = [
  [
    'c',
    'never flushes',
    { 'my bot.C': `#include <stdio.h>\nint main() { ${readPrompt} puts("15"); getchar(); }` },
  ],
  [
    'cpp',
    'has Windows includes, a second program and no return',
    {
      'main.cpp': '#include "lib\\quit.h"\r\nint main() { quit(); }',
      'lib/quit.h': 'int quit();',
      'lib/quit.cpp': '#include <cstdio>\nint quit() { puts("15"); }',
      'tools/other.cpp': 'int main() {}',
    },
  ],
  [
    'rust',
    'has a module',
    {
      'src/main.rs': 'mod code; fn main() { println!("{}", code::QUIT); }',
      'src/code.rs': 'pub const QUIT: i32 = 15;',
    },
  ],
  [
    'typescript',
    'has an enum, a namespace, an import and a type error',
    {
      'main.ts':
        'import { Code, type Unused } from "./code.js"; const quit: string = Code.Quit; console.log(quit);',
      'code.ts':
        'namespace Base { export const first = 10; }\nexport enum Code { Quit = Base.first + 5 }\nexport type Unused = 1;',
    },
  ],
  [
    'executable',
    'is a script with CRLF and no executable bit',
    { 'bot.sh': '#!/bin/sh\r\necho 15\r\n' },
  ],
  [
    'python3',
    'has no extension and never flushes',
    { bot: '#!/usr/bin/env python3\nimport sys\nprint(15)\nsys.stdin.read()' },
  ],
];

test.for(languageCases)('a %s bot that %s plays', async ([language, , files], context) => {
  if (language === 'executable') skipOnWindows(context, 'it is a #! script');
  await skipWithout(context, language);
  const bot = await runner.playAlone(files);
  expect(bot.problem).toBeUndefined();
  expect(bot).toMatchObject({ language, replies: [{ lines: ['15'] }] });
});

test('a compiled program is a bot, unless it is for another system', async (context) => {
  context.skip(process.platform !== 'linux', 'it runs a Linux program');
  const silent = await runner.playAlone({ bot: readFileSync('/bin/false') });
  expect(silent.problem.reason).toMatch(/exited with status 1/);
  const foreign = await runner.playAlone({ 'bot.exe': Buffer.from('4d5a900003000000', 'hex') });
  expect(foreign.problem.reason).toMatch(/compiled for Windows/);
});

test('missing Boost headers are named', async (context) => {
  await skipWithout(context, 'cpp');
  const { problem } = await runner.playAlone({
    'bot.cpp': '#include <boost\\no_such_part.hpp>\nint main() {}',
  });
  expect(problem.reason).toMatch(/needs the Boost headers/);
});

test('lines printed ahead serve later turns, even after the bot has exited', async () => {
  const bot = await runner.playAlone({
    'bot.js': 'console.log("14\\r\\n14"); process.exitCode = 7',
  });
  expect(bot.replies.map(({ kind }) => kind)).toEqual(['lines', 'lines', 'crash']);
  expect(bot.problem.reason).toBe('The bot exited with status 7 without answering.');
});

test("a turn's stderr is kept with its reply, up to the limit, and never blocks the bot", async (context) => {
  await skipWithout(context, 'python3');
  const source = `
import sys
for reply, log in [(14, "x" * 300000), (14, "second"), (15, "third")]:
    for _ in range(4): input()
    sys.stderr.write(log)
    print(reply)`;
  const { replies } = await runner.playAlone({ 'bot.py': source });
  expect(replies.map(({ stderr }) => stderr)).toEqual(['x'.repeat(65_536), 'second', 'third']);
});

test('a line that never ends is refused, naming the limit', async () => {
  const bot = await runner.playAlone({
    'bot.js': 'for (;;) require("fs").writeSync(1, "1".repeat(999))',
  });
  expect(bot.problem.reason).toMatch(/limit of 64 KB/);
  expect(bot.replies.length).toBeLessThan(3);
});

test('a bot for another game is told so', async (context) => {
  await skipWithout(context, 'python3');
  const { problem } = await runner.playAlone({
    'bot.py': 'rows = open("map").readlines()\nprint("PASS")',
  });
  expect(problem.reason).toMatch(/looks like a bot for Scriptbot Warz/);
});
