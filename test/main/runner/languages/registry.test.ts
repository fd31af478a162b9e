import { languages as grammars } from '@codemirror/language-data';
import { expect, test } from 'vitest';
import { tokensOf } from '@shared/grading/tokens';
import { languageSchema } from '@shared/languages';
import {
  describeLanguages,
  runtimeForReading,
  runtimeOf,
  runtimeOfCode,
  runtimeOfSource,
  runtimes,
} from '@main/runner/languages/registry';

test('each id is one language, and each family is a language', () => {
  for (const runtime of runtimes) {
    expect(runtimeOf(languageSchema.parse(runtime.id))).toBe(runtime);
    expect(runtimeOf(runtime.family ?? runtime.id).family).toBeUndefined();
  }
});

test('an unknown language is refused by name', () => {
  expect(() => runtimeOf('cobol')).toThrow('Ringside does not know the language "cobol".');
});

test('the window is given one language for each extension, and a grammar that it has', () => {
  const described = describeLanguages().filter(({ extensions }) => extensions.length > 0);
  const extensions = described.flatMap((language) => language.extensions);
  expect(extensions).toEqual([...new Set(extensions)]);
  expect(described.find((language) => language.extensions.includes('.h'))?.name).toBe('C++');
  expect(grammars.map(({ name }) => name)).toEqual(
    expect.arrayContaining(described.flatMap(({ highlighting }) => highlighting ?? [])),
  );
});

test.each([
  ['BOT.PY', 'python3', 'python3', 'python3'],
  ['bot.c', 'c', 'c', 'c'],
  ['bot.h', undefined, 'cpp', 'cpp'],
  ['types.d.ts', undefined, undefined, 'typescript'],
  ['window.pyw', undefined, undefined, 'python3'],
  ['notes.txt', undefined, undefined, undefined],
])('%s starts a bot in %s, is code in %s and reads as %s', (path, ...expected) => {
  const lookUps = [runtimeOfSource, runtimeOfCode, runtimeForReading];
  expect(lookUps.map((lookUp) => lookUp(path)?.id)).toEqual(expected);
});

test.each([
  ['a.py', 'import os\n"""a\nb"""\nif a // 2: # c\n  b = "#"', 'if x / / 0 : x = "', 5],
  ['a.cpp', '#include <x>\n/* a\nb */ f("//", \'"\'); // c', 'x ( " " )', 3],
  ['a.rs', "fn f<'a>(s: &'a T)", "fn x < ' x > ( x : & ' x x )", 1],
])('%s keeps only its shape', (path, text, shape, lastLine) => {
  const tokens = tokensOf({ path, text, syntax: runtimeForReading(path)!.syntax! });
  expect(tokens.map((token) => token.text).join(' ')).toBe(shape);
  expect(tokens.at(-1)?.line).toBe(lastLine);
});
