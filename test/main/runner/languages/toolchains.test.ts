import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isInstallStub } from '@main/runner/languages/install-stubs';
import { setVariable } from '../../../support/environment';
import { scratchFolder } from '../../../support/scratch';
import { freshServices, skipWithout } from '../../../support/services';
import { skipOnWindows } from '../../../support/systems';

function shim(body: string): string {
  const folder = scratchFolder({ python3: `#!/bin/sh\n${body}\n` });
  chmodSync(join(folder, 'python3'), 0o755);
  return folder;
}

test('a shim that fails is passed over, and one that works is resolved', async (context) => {
  skipOnWindows(context, 'these shims are shell scripts');
  await skipWithout(context, 'python3');
  const { toolchains } = await freshServices();
  const real = await toolchains.require('python3');
  const broken = shim('echo "pyenv: python3: command not found" >&2; exit 127');
  setVariable('PATH', [broken, shim(`exec '${real.program}' "$@"`), process.env.PATH].join(':'));

  toolchains.forget();
  const record = (await toolchains.describeAll()).find(({ language }) => language === 'python3');
  expect(record.found.program).toBe(real.program);
  expect(record.rejected).toEqual([
    {
      path: join(broken, 'python3'),
      reason: 'The program failed: pyenv: python3: command not found',
    },
  ]);
});

test('Python 3 is not accepted as Python 2', async (context) => {
  await skipWithout(context, 'python3');
  const { toolchains } = await freshServices();
  const { program } = await toolchains.require('python3');
  await expect(toolchains.choose('python2', program)).rejects.toThrow(/The program is Python 3\./);
});

test.each([
  ['C:\\Users\\me\\AppData\\Local\\Microsoft\\WindowsApps\\python3.exe', 'win32', true],
  ['C:\\Python313\\python.exe', 'win32', false],
  ['/opt/homebrew/bin/python3', 'darwin', false],
  ['/usr/bin/python3', 'linux', false],
] as const)('%s on %s is an install stub: %s', async (path, platform, expected) => {
  expect(await isInstallStub(path, platform)).toBe(expected);
});

test("Apple's python3 is a stub where the developer tools are missing", async (context) => {
  context.skip(process.platform === 'darwin', 'this Mac may have them');
  expect(await isInstallStub('/usr/bin/python3', 'darwin')).toBe(true);
});
