import { execa } from 'execa';
import { expect, it } from 'vitest';
import { gameResource } from '@main/files/installation';
import { scratchFile } from '../../../support/scratch';
import { installation } from '../../../support/services';

function runWithGlobals(source: string, input: string) {
  const preload = gameResource(
    installation,
    'spider-attack',
    'kits',
    'javascript',
    'codingame-globals.cjs',
  );
  const bot = scratchFile('bot.cjs', source);
  return execa(process.execPath, ['--require', preload, bot], { input });
}

it.each([
  ['uses the globals', 'for (;;) print(readline());'],
  [
    'has made its pipes non-blocking',
    'process.stdin; for (;;) process.stdout.write(readline() + "\\n");',
  ],
  [
    'declares its own print',
    'function print(text) { console.log(text); } for (;;) print(readline());',
  ],
  ['assigns its own print', 'print = console.log; for (;;) print(readline());'],
  [
    'uses the readline module',
    `const readline = require('readline');
    readline.createInterface({ input: process.stdin, output: process.stdout }).on('line', console.log);`,
  ],
])('a script that %s echoes its input, and ends quietly', async (_, source) => {
  expect(await runWithGlobals(source, '0 0\n3\n')).toMatchObject({ stdout: '0 0\n3', stderr: '' });
});

it('a script that never yields loses none of a megabyte of stderr', async () => {
  const source = `process.stderr.write('é'.repeat(250_000)); console.error('x'.repeat(500_000)); readline();`;
  const { stderr } = await runWithGlobals(source, '');
  expect(stderr).toHaveLength(750_000);
});
