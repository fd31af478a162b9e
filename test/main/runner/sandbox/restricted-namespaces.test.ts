import { chmodSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { beforeEach, expect, test } from 'vitest';
import { explainBubblewrap } from '@main/runner/sandbox/restricted-namespaces';
import { commandToAllow, findWindowProblem } from '../../../../scripts/launcher/apparmor.js';
import { scratchFolder } from '../../../support/scratch';

beforeEach(({ skip }) => skip(process.platform !== 'linux', 'only Linux has AppArmor'));

function script(name: string, text: string): string {
  const path = join(realpathSync(scratchFolder({ [name]: `#!/bin/sh\n${text}` })), name);
  chmodSync(path, 0o755);
  return path;
}

test('the command writes and loads a profile for the real program, whatever its path', async () => {
  const program = script(`it's $(a) "b" [c]*`, '');
  const folder = join(program, '..');
  symlinkSync(program, join(folder, 'link'));
  const printOnly = 'sudo() { echo "sudo $*"; [ "$1" != tee ] || cat; }';
  const command = commandToAllow('one', join(folder, 'link'));
  const { stdout } = await execa('sh', ['-c', `${printOnly}\n${command}`]);
  expect(stdout.split('\n')).toEqual([
    'sudo tee /etc/apparmor.d/one',
    'abi <abi/4.0>,',
    'include <tunables/global>',
    String.raw`profile one "${folder}/it's $(a) \"b\" \[c\]\*" flags=(unconfined) { userns, }`,
    'sudo apparmor_parser -r /etc/apparmor.d/one',
  ]);
});

test.for([
  'bwrap: setting up uid map: Permission denied',
  'bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted',
])('"%s" gets the remedy, where AppArmor restricts namespaces', (failure) => {
  const bwrap = script('bwrap', '');
  expect(explainBubblewrap(failure, bwrap, true)).toContain(commandToAllow('bwrap', bwrap));
  expect(explainBubblewrap(failure, bwrap, false)).toBe(failure);
});

test('another failure in the sandbox is not put down to AppArmor', () => {
  const failure = 'A test program in C++ failed: expected a namespace';
  expect(explainBubblewrap(failure, '/bin/sh', true)).toBe(failure);
});

test('the window gets the remedy until Electron has a profile', () => {
  const electron = script('electron', 'echo unconfined');
  expect(findWindowProblem(electron, true)).toContain(commandToAllow('ringside-window', electron));
  expect(findWindowProblem(electron, false)).toBeNull();
  expect(
    findWindowProblem(script('electron', 'echo "ringside-window (unconfined)"'), true),
  ).toBeNull();
});
