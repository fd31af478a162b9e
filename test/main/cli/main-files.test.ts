import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commandLine } from '../../support/cli';

const passer = `console.log('PASS');`;
const project = {
  'club/package.json': '{}',
  'club/main.js': `console.log('I would say', 'PASS');`,
  'club/wood.js': passer,
  'club/gold.js': `${passer} // second try`,
};
const match = ['match', '--game', 'scriptbot', '--set', 'rounds=1', '--json'];

test('the first program to pass a trial plays, and --main chooses another for good', async () => {
  const { run, folder } = commandLine({ ...project, 'other.js': passer });
  async function play(...more: string[]) {
    const { stdout, stderr } = await run(...match, 'club', 'other.js', ...more);
    expect(JSON.parse(stdout).players[0].status, stderr).toBe('ok');
    return stderr;
  }
  const first = await play();
  expect(first).toContain(
    'club: Chose gold.js: it passed a trial, and main.js did not. Not tried: wood.js.',
  );
  expect(first).toContain('To choose another, add --main FILE.');

  expect(await play('--main', join(folder, 'club/wood.js'))).toContain('You chose wood.js.');
  writeFileSync(join(folder, 'club/gold.js'), `${passer} // third try`);
  expect(await play()).toContain('You chose wood.js for an earlier version.');
});

test.each([
  [['--main', 'silver.js'], 'No bot has this file.'],
  [['--main', 'club=silver.js'], 'club has no such file. Choose main.js, gold.js or wood.js.'],
  [['--main', 'clb=gold.js'], 'No bot is called "clb".'],
  [['--main', 'gold.js', '--main', 'wood.js'], 'Write each as BOT=FILE.'],
  [['--main', 'club=package.json'], 'club cannot start from package.json.'],
])('%j is refused', async (options, message) => {
  const { run } = commandLine(project);
  const { exitCode, stderr } = await run(...match, 'club', 'club', ...options);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('a grading tries each student’s programs, and --redo plays another of them', async () => {
  const turns = `let n = 0; require('readline').createInterface(process.stdin).on('line', () => ++n % 7 || console.log('A1-A1'));`;
  const { run } = commandLine({
    'class/ana/main.js': 'process.stdin.destroy();',
    'class/ana/turns.js': turns,
    'class/ben.js': turns,
    'idle.js': turns,
  });
  const terms = ['--game', 'battleai', '--map', 'Crossroads', '--reference', 'idle.js'];
  const first = await run('grade', ...terms, '--entries', 'class');
  expect(first.stderr).toContain('ana: Chose turns.js: it passed a trial, and main.js did not.');
  const again = await run('grade', '--redo', 'ana', '--main', 'main.js');
  expect([again.exitCode, again.stderr]).toEqual([0, expect.stringContaining('You chose main.js')]);
  expect(again.stdout).not.toBe(first.stdout);
});
