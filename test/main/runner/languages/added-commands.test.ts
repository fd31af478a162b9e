import { homedir } from 'node:os';
import { expect, test } from 'vitest';
import { fillCommand, parseCommand } from '@main/runner/languages/added/commands';

test.each([
  ['perl  -w {main}', 'perl', ['-w', '{main}'], {}],
  ['"C:\\My Tools\\lua.exe" {main}', 'C:\\My Tools\\lua.exe', ['{main}'], {}],
  ['~/bin/lua --name="a b" "" {main}', `${homedir()}/bin/lua`, ['--name=a b', '', '{main}'], {}],
  ['LUA_INIT="a b" lua x=1 {main}', 'lua', ['x=1', '{main}'], { LUA_INIT: 'a b' }],
  [`sh -c 'as "\${1}" && ld' sh {main}`, 'sh', ['-c', 'as "${1}" && ld', 'sh', '{main}'], {}],
])('%s is split', (line, program, args, env) => {
  expect(parseCommand(line)).toEqual({ program, args, env });
});

test.each([
  ['perl "{main}', 'is never closed'],
  ['perl {file}', '{file} is not a placeholder. Use {main}, {sources}'],
  ['perl {constructor}', 'is not a placeholder'],
  ['as {main} && ld', 'without a shell, so && has no meaning'],
  ['perl {main} 2>log', 'without a shell, so > has no meaning'],
  ['gfortran *.f90', 'Write {sources} in place of *.f90'],
  ['sh -c "perl {main}"', '{main} cannot be inside a quoted text'],
  ['cc --in={sources}', '{sources} must stand alone'],
  ['A={main} perl', 'A variable cannot hold a placeholder'],
  ['A=1', 'Start the command with the name or path of a program'],
])('%s is refused', (line, message) => {
  expect(() => parseCommand(line)).toThrow(message);
});

test('a file’s name stays one argument, whatever it holds', () => {
  const main = 'source/a b; $(c) $& "{output}".pl';
  const values = { main, sources: [main, 'source/d.pl'], folder: 'source', name: 'a', output: 'o' };
  expect(fillCommand(parseCommand('cc --main={main} {sources} -o {output}'), values).args).toEqual([
    `--main=${main}`,
    main,
    'source/d.pl',
    '-o',
    'o',
  ]);
});
