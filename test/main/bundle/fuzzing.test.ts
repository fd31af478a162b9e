import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '@shared/input-error';
import { bundle } from '@main/bundle/bundle';
import { print } from '@main/bundle/print';
import { sectionsOf } from '@main/bundle/sections';
import { tokenize } from '@main/bundle/tokens';
import { scratchFolder } from '../../support/scratch';

const pieces = String.raw`a L u8 R e 1 0xE 1. .5 1'0 "s" 'c' R"(")" + - * / % < > = & | : . ? ! ( ) , ;`;
const gaps = [' ', ' ', '\n', '/**/', ' // c\n', ' \\\n'];
const soupOf = (parts: string[], between: string[]) =>
  fc
    .array(fc.tuple(fc.constantFrom(...parts), fc.constantFrom(...between)), { size: 'medium' })
    .map((pairs) => pairs.flat().join(''));
const spelled = (text: string) =>
  tokenize(text, '').flatMap(({ tokens }) => tokens.map((token) => token.text));

test('any tokens come out as they went in', () => {
  const spacedOut = gaps.map((gap) => ` ${gap}`);
  fc.assert(
    fc.property(soupOf(pieces.split(' '), spacedOut), (source) => {
      expect(spelled(print(tokenize(source, '')))).toEqual(spelled(source));
    }),
    { seed: 7, numRuns: 1000 },
  );
});

test('any text gives a result or a clear error', () => {
  const awkward = [
    ...pieces.split(' '),
    '"',
    "'",
    '\\',
    'R"',
    '/*',
    '\n#if',
    '\n#endif',
    '\n#define',
  ];
  const outcomeOf = (source: string) => {
    try {
      const lines = tokenize(source, 'f');
      sectionsOf(lines);
      print(lines);
      return 'packed';
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  };
  fc.assert(
    fc.property(soupOf(awkward, ['', ...gaps]), (source) => {
      expect(outcomeOf(source)).toMatch(/^packed$|^f:\d+: /);
    }),
    { seed: 7, numRuns: 1000 },
  );
});

test('any project is packed, or refused with a file and a cause', async () => {
  const folder = scratchFolder();
  const names = ['main.cpp', 'a.h', 'b.h', 'other.cpp'];
  const word = fc.constantFrom('A', 'B', 'F', 'DEBUG', 'defined', 'constructor', '__LINE__');
  const terms = [
    ...pieces.split(' '),
    ...'A B F defined 0 64 << && || ## # "a.h" { } [ ]'.split(' '),
  ];
  const soup = fc
    .array(fc.constantFrom(...terms), { maxLength: 6 })
    .map((parts) => parts.join(' '));
  const target = fc.constantFrom(
    ...names.map((name) => `"${name}"`),
    '<a.h>',
    '<map>',
    '"."',
    'A',
    '',
  );
  const declarations = [
    'static int A;',
    'int F();',
    'int F() { A; }',
    'namespace { struct B {}; }',
  ];
  const words = (...parts: (string | fc.Arbitrary<string>)[]) =>
    fc
      .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
      .map((all) => all.join(' '));
  const { block } = fc.letrec<{ block: string; line: string }>((tie) => ({
    block: fc.array(tie('line'), { maxLength: 4 }).map((lines) => `\n${lines.join('\n')}\n`),
    line: fc.oneof(
      { maxDepth: 2 },
      soup,
      fc.constantFrom(...declarations),
      fc.constantFrom(
        '#pragma once',
        '#pragma pop_macro("A")',
        '#pragma pop_macro',
        '#define',
        '#',
      ),
      words('#include', target),
      words('#define', word, soup),
      words('#undef', word),
      words('#ifndef', word, tie('block'), '#endif'),
      words(
        '#if',
        soup,
        tie('block'),
        '#elif',
        soup,
        tie('block'),
        '#else',
        tie('block'),
        '#endif',
      ),
    ),
  }));
  const reached = { headers: 0, sources: 0, refusals: 0 };
  const holds = fc.asyncProperty(fc.tuple(...names.map(() => block)), async (texts) => {
    for (const [index, name] of names.entries())
      writeFileSync(
        join(folder, name),
        `${index === 0 ? '#include "a.h"\nF();' : ''}${texts[index]}`,
      );
    try {
      const { text, headerCount, sources } = await bundle(join(folder, 'main.cpp'));
      // What is packed is still well nested.
      sectionsOf(tokenize(text, 'packed'));
      reached.headers += Number(headerCount > 0);
      reached.sources += Number(sources.length > 1);
    } catch (error) {
      const isClear = error instanceof InputError && /\.(cpp|h)(:\d+)?: \S/.test(error.message);
      if (!isClear) throw error;
      reached.refusals++;
    }
  });
  await fc.assert(holds, { seed: 7, numRuns: 300 });
  expect(Math.min(...Object.values(reached))).toBeGreaterThan(5);
});
