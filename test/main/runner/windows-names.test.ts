import { expect, test } from 'vitest';
import { withWindowsNames } from '@main/runner/build/windows-names';

function renamed(files: Record<string, string>) {
  const source = withWindowsNames({
    language: 'cpp',
    mainFile: Object.keys(files)[0],
    files: Object.entries(files).map(([path, text]) => ({ path, content: Buffer.from(text) })),
  });
  return { mainFile: source.mainFile, paths: source.files.map(({ path }) => path) };
}

test.each([
  ['why? "v2".cpp', 'why_ _v2_.cpp'],
  ['10:30/<a|b>*.cpp', '10_30/_a_b__.cpp'],
  ['a\\b\t.cpp', 'a_b_.cpp'],
  ['old./aux.cpp', 'old_/aux_.cpp'],
  ['COM1/auxiliary бот.cpp', 'COM1_/auxiliary бот.cpp'],
])('%j is built as %j', (path, allowed) => {
  expect(renamed({ [path]: '' })).toEqual({ mainFile: allowed, paths: [allowed] });
});

test('a new name never takes the place of another file', () => {
  expect(renamed({ 'a?.cpp': '', 'A_.cpp': '', 'a*.cpp': '' })).toEqual({
    mainFile: 'a__.cpp',
    paths: ['a__.cpp', 'A_.cpp', 'a___.cpp'],
  });
});

test('a bot that asks for such a file is told why it fails', () => {
  expect(() => renamed({ 'main.cpp': '#include "aux.h"', 'aux.h': '' })).toThrow(
    /Windows does not allow the name .aux\.h./,
  );
});
