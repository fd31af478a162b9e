import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { findConfinement } from '@main/runner/sandbox/find-confinement';
import { setVariable } from '../../../support/environment';
import { sharedRunner } from '../../../support/runner';
import { scratchFolder } from '../../../support/scratch';

const runner = sharedRunner();
const bot = { 'bot.js': 'console.log(15)' };
const failure = '[ "$1" = --help ] && echo --size && exit\necho "bwrap: no namespaces" >&2; exit 1';

beforeEach(({ skip }) => skip(process.platform !== 'linux', 'it tests bubblewrap'));
afterEach(() => runner.services.sandboxes.forget());

/** Puts a script first on PATH as `bwrap`, and returns the means to change it. */
function fakeBubblewrap(script: string) {
  const folder = scratchFolder();
  const rewrite = (text: string) => writeFileSync(join(folder, 'bwrap'), `#!/bin/sh\n${text}`);
  rewrite(script);
  chmodSync(join(folder, 'bwrap'), 0o755);
  setVariable('PATH', folder + delimiter + process.env.PATH);
  runner.services.sandboxes.forget();
  return rewrite;
}

test('a sandbox that fails its self-test is reported, and is not held against a bot', async () => {
  fakeBubblewrap(failure);
  expect(await runner.services.sandboxes.weakness('javascript')).toMatch(/bwrap: no namespaces/);
  expect(await runner.playAlone(bot)).toMatchObject({ status: 'ok' });
});

test('a sandbox that breaks later is an error, not a result', async (context) => {
  await runner.skipUnlessSandboxed(context, 'javascript');
  const rewrite = fakeBubblewrap(`exec '${(await findConfinement()).bwrap}' "$@"`);
  expect(await runner.playAlone(bot)).toMatchObject({ status: 'ok' });
  rewrite(failure);
  const error = /The sandbox did not start. bwrap: no namespaces/;
  await expect(runner.playAlone(bot)).rejects.toThrow(error);
  await expect(runner.playAlone({ 'unbuilt.js': 'console.log(14)' })).rejects.toThrow(error);
  await expect(runner.call(bot, 1)).rejects.toThrow(error);
});

test('a sandbox in which a compiler fails is still reported at the next start', async (context) => {
  await runner.skipUnlessSandboxed(context, 'c');
  const { sandboxes, library } = runner.services;
  rmSync(join(library.folder, 'builds'), { recursive: true });
  const { bwrap } = await findConfinement();
  fakeBubblewrap(`case "$*" in *-std=*) echo no compiler >&2; exit 1;; esac\nexec '${bwrap}' "$@"`);
  expect(await sandboxes.weakness('c')).toMatch(/no compiler/);
  sandboxes.forget();
  expect(await sandboxes.weakness('c')).toMatch(/no compiler/);
});
