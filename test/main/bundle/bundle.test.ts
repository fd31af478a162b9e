import { join } from 'node:path';
import { execa } from 'execa';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bundle, type BundleOptions } from '@main/bundle/bundle';
import { definitionsIn } from '@main/bundle/declarations';
import { tokenize } from '@main/bundle/tokens';
import { commandLine } from '../../support/cli';
import { sharedRunner } from '../../support/runner';
import { scratchFile, scratchFolder } from '../../support/scratch';
import { playBots, skipWithout } from '../../support/services';

type Files = Record<string, string | Uint8Array>;
const runner = sharedRunner();

async function pack(files: Files | string, options?: BundleOptions) {
  const all = typeof files === 'string' ? { 'main.cpp': files } : files;
  const { text } = await bundle(join(scratchFolder(all), Object.keys(all)[0]), options);
  return text.trimEnd();
}

test.for<[string, Files | string, string]>([
  ['comments', 'int/**/a; // b\n/* c\n */ int d;', 'int a;int d;'],
  ['a continued comment', 'a; // b \\\nc;\nd;', 'a;d;'],
  [
    'a backslash in a header’s name',
    '#include <boost\\optional.hpp>',
    '#include<boost/optional.hpp>',
  ],
  ['a continued name', 'in\\\nt a\\  \nb;', 'int ab;'],
  ['comment marks in literals', `f("// a  /* b", '"', '\\'') ;`, `f("// a  /* b",'"','\\'');`],
  ['a raw string', 'R"x(a )" \\\n#if 0\n// b)x" ; c', 'R"x(a )" \\\n#if 0\n// b)x";c'],
  ['digit separators', "a = 1'000; /* ' */ b = 0xF'F;", "a=1'000;b=0xF'F;"],
  [
    'symbols that would join',
    'a - -b + ++c / *d & &e; f< ::g<h> >',
    'a- -b+ ++c/ *d& &e;f< ::g<h> >',
  ],
  ['numbers that would join', '0xE + 1; case 1 ... 2:', '0xE +1;case 1 ... 2:'],
  ['prefixes and suffixes', 'L "a" L"b" "%" PRId64 "c"s', 'L "a" L"b""%" PRId64 "c"s'],
  ['the two kinds of macro', '#define A (x)\n#define B(x) (x)', '#define A (x)\n#define B(x)(x)'],
  ['pasting', '#define C(a, b) a ## b\nC(x, y)', '#define C(a,b)a##b\nC(x,y)'],
  ['stringifying', '#define S(a) #a\nx = S(1 +\n 2) + 3;', '#define S(a) #a\nx=S(1 + 2)+3;'],
  ['line numbers', 'a(__LINE__);\n\nb(__LINE__);', 'a(__LINE__);\nb(__LINE__);'],
  ['prose in a dead branch', "#if 0\nit's dead\n#else\nb\n#endif", 'b'],
  ['arithmetic', '#define N 1 + 2\n#if N * 2 == 5 && 010 == 8\na\n#endif', '#define N 1+2\na'],
  ['wrapping arithmetic', '#if -1 < 0u\na\n#endif', '#if-1<0u\na\n#endif'],
  ['a compiler’s macro', '#ifdef __GNUC__\na\n#endif', '#ifdef __GNUC__\na\n#endif'],
  ['a header’s macro', '#if INT_MAX > 9\na\n#endif', '#if INT_MAX>9\na\n#endif'],
  ['an unknown that cannot matter', '#if 0 && F(X)\na\n#elif X || 1\nb\n#endif', 'b'],
  ['a customary switch', '#ifdef DEBUG\n#include "gone.h"\n#endif\na', 'a'],
  [
    'half a chain',
    '#if 0\na\n#elif X\nb\n#elif 1\nc\n#else\nd\n#endif',
    '#if X\nb\n#else\nc\n#endif',
  ],
  [
    'a macro that depends on the compiler',
    '#if X\n#define DEBUG\n#endif\n#ifdef DEBUG\na\n#endif',
    '#if X\n#define DEBUG\n#endif\n#ifdef DEBUG\na\n#endif',
  ],
  [
    'system headers',
    '#include <a//b>\n#include "math.h"\n#include <a//b>',
    '#include<a//b>\n#include"math.h"',
  ],
  [
    'guards in a cycle',
    {
      'main.c': '#include "a.h"\n#include "sub\\B.h"\nm',
      'a.h': '#ifndef A_H\n#define A_H\n#include "b.h"\na\n#endif',
      'sub/b.h': '#pragma once\n#include "../a.h"\nb',
    },
    'b a m',
  ],
  [
    'a header that may have been read already',
    {
      'main.c': '#if X\n#include "a.h"\n#endif\n#include "a.h"\n#include "a.h"',
      'a.h': '#pragma once\na',
    },
    '#if X\n#define RINGSIDE_ONCE_1\na\n#endif\n#ifndef RINGSIDE_ONCE_1\n#define RINGSIDE_ONCE_1\na\n#endif',
  ],
  [
    'a list read twice',
    { 'main.c': '#include "a.h"\n#include "a.h"', 'a.h': 'X(a);' },
    'X(a);X(a);',
  ],
  [
    'a fallback, which is no guard',
    { 'main.c': '#include "a.h"', 'a.h': '#ifndef M_PI\n#define M_PI 3\n#endif' },
    '#ifndef M_PI\n#define M_PI 3\n#endif',
  ],
  [
    'sources that belong, and those that do not',
    {
      'main.c': 'int f(); int main() { f(); }',
      'f.c': 'int f() {}',
      'other.c': 'int f() {} int main() {}',
      'stray.c': 'int g() {}',
      'broken.c': '/*',
    },
    'int f();int main(){f();}int f(){}',
  ],
  [
    'files as editors save them',
    {
      'main.c': '\ufeff#include "a.h"\r\n#include "b.h"\r\n#define A \\\r\n 1\r\n',
      'a.h': Buffer.from('\ufeff"é";\r\n', 'utf16le'),
      'b.h': Buffer.from('"è"; // à', 'latin1'),
    },
    '"é";"è";\n#define A 1',
  ],
])('packs %s', async ([, files, expected]) => {
  expect(await pack(files)).toBe(expected);
});

test('-D and -U settle what would be left to the compiler', async () => {
  const source = '#if A == 2\na\n#endif\n#ifdef B\nb\n#endif';
  expect(await pack(source, { define: ['A=2'], undefine: ['B'] })).toBe('#define A 2\na');
});

test.for<[Files | string, RegExp]>([
  ['a \\\n b\n#include "gone.h"', /main.cpp:3: "gone.h" was not found/],
  [{ 'a.c': '#include "b.h"', 'b.h': '#include "a.c"' }, /never end: .*a.c → .*b.h/],
  ['\n/* a', /main.cpp:2: A comment never ends/],
  ['R"(a', /A raw string never ends/],
  ['#if 1', /no #endif/],
  ['#else', /no #if/],
  ['// a', /no code/],
  [{ 'bot.py': 'a' }, /Only C and C\+\+/],
])('refuses %j', async ([files, message]) => {
  await expect(pack(files)).rejects.toThrow(message);
});

test('conditions that nest deeper with each include are refused', async () => {
  const header = `${'#if 1\n'.repeat(190)}#include "a.h"\n${'#endif\n'.repeat(190)}`;
  await expect(pack({ 'main.c': '#include "a.h"', 'a.h': header })).rejects.toThrow(
    /a.h: .* nest more than 1000 deep/,
  );
});

test('one statement may define more names than a call can take as arguments', () => {
  const [line] = tokenize('a,', '');
  const lines = [...Array(200_000).fill(line), ...tokenize('z;', '')];
  expect(definitionsIn(lines, false)).toHaveLength(200_001);
});

test('random conditions come out as the compiler decides them', async (context) => {
  await skipWithout(context, 'cpp');
  const atoms = [
    '0',
    '1',
    '2',
    '3u',
    'A',
    'B',
    'DEBUG',
    '__GNUC__',
    'defined(A)',
    'defined B',
    'true',
  ];
  const operators = '+ - * < >= == != && || & | ^'.split(' ');
  const { condition } = fc.letrec<{ condition: string }>((tie) => ({
    condition: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(...atoms),
      fc
        .tuple(fc.constantFrom('!', '-', '~'), tie('condition'))
        .map(([sign, inner]) => `${sign}(${inner})`),
      fc
        .tuple(tie('condition'), fc.constantFrom(...operators), tie('condition'))
        .map((parts) => parts.join(' ')),
    ),
  }));
  const change = fc.constantFrom(
    '',
    '#undef A',
    '#undef B',
    '#undef A\n#define A 2 - 3',
    '#undef B\n#define B A',
  );
  const source = fc
    .sample(fc.tuple(change, condition, change, condition), { seed: 7, numRuns: 500 })
    .map(([before, first, inside, second], index) =>
      [
        before,
        `#if ${first}`,
        `a${index}`,
        inside,
        `#elif ${second}`,
        `b${index}`,
        '#endif\n',
      ].join('\n'),
    )
    .join('');
  const { program } = await runner.services.toolchains.require('cpp');
  const preprocess = async (input: string) =>
    (await execa(program, ['-E', '-P', '-w', '-x', 'c++', '-'], { input })).stdout.match(/\w+/g);
  const packed = await pack(source);
  expect(packed.length).toBeLessThan(source.length * 0.7);
  expect(await preprocess(packed)).toEqual(await preprocess(source));
});

const bot = {
  'bot/main.cpp': String.raw`#include <cstdio>
#include "lib/mind.h"
#define STEP 3
static int helper(int turn) { return turn * STEP; }
const int bias = 1;
int main() {
  char line[4096];
  for (int turn = 0; turn < 30; turn++) {
    for (int row = 0; row < 4; row++) if (!fgets(line, sizeof line, stdin)) return 0;
    fprintf(stderr, "%s %s\n", SHOW(SUM), R"(// \
")");
    printf("%d\n", choose(Seen{helper(turn) + bias}));
  }
  puts("15");
}`,
  'bot/lib/mind.h': `#define TEXT(x) #x\n#define SHOW(x) TEXT(x)\n#define SUM 1 + 2
struct Seen { int turn; };\nint choose(Seen seen);`,
  'bot/lib/mind.cpp': `#include "mind.h"
namespace { int STEP = 1'001; }
const int bias = 2;
static int helper(int value) { return value % 12; }
int choose(Seen seen) { return helper(seen.turn * STEP - -bias); }`,
};

test('the packed bot compiles and plays the same moves', async (context) => {
  await skipWithout(context, 'cpp');
  const cli = commandLine(bot);
  const { stdout, stderr, exitCode } = await cli.run('bundle', 'bot/main.cpp');
  expect(exitCode).toBe(0);
  expect(stderr).toContain(`${stdout.length + 1} of 100,000 characters`);
  const play = async (path: string) => {
    const { steps } = await playBots(runner.services, 'synchro-donjon', [path], {
      timeLimitMs: 5000,
    });
    const replies = steps.flat();
    const moves = replies.map((reply) => (reply.kind === 'lines' ? reply.lines : reply.stderr));
    return {
      moves,
      log: replies
        .map((reply) => reply.stderr)
        .join('')
        .slice(0, 28),
    };
  };
  const original = await play(join(cli.folder, 'bot'));
  expect(original.moves).toHaveLength(31);
  expect(original.log).toContain('1 + 2 // \\\n"');
  expect(await play(scratchFile('packed.cpp', stdout))).toEqual(original);
});
