import { chmodSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { setVariable } from '../../../support/environment';
import { scratchFolder } from '../../../support/scratch';

test("a runtime is found on the login shell's PATH, which an app started from its icon lacks", async (context) => {
  context.skip(!/\/(ba|z)?sh$/.test(userInfo().shell ?? ''), 'it needs a POSIX login shell');
  const profile = 'export PATH="$HOME/tools:$PATH"';
  const home = scratchFolder({
    '.profile': profile,
    '.zprofile': profile,
    'tools/python2': '#!/bin/sh\necho "program = $0"; echo "version = 2.7.99"',
  });
  const program = join(home, 'tools/python2');
  chmodSync(program, 0o755);
  setVariable('HOME', home);
  setVariable('PATH', '/nowhere');
  // A fresh copy, as the module asks the login shell only once. No later test may keep it.
  vi.resetModules();
  onTestFinished(() => void vi.resetModules());
  const { Toolchains } = await import('@main/runner/languages/toolchains');
  const toolchains = new Toolchains({ get: () => null, set() {} });
  expect(await toolchains.find('python2')).toMatchObject({ program, version: 'Python 2.7.99' });
});
