import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { run } from '../e2e/support/run';
import { expectWellPlayed } from './support';

const isWindows = process.platform === 'win32';

export const test = base.extend<{ folder: string }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  folder: async ({}, provide) => {
    const folder = mkdtempSync(join(tmpdir(), 'ringside-install-'));
    await provide(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  },
});

/** The npm that runs the tests. On Windows, `npm` itself is a script that needs a shell. */
export function npm(cwd: string, ...args: string[]): Promise<string> {
  return run(process.execPath, [process.env.npm_execpath!, ...args], { cwd });
}

/** Installs Ringside into `folder` as a user would, and plays the demo night with it. */
export async function expectToInstall(source: string, folder: string, { isGlobal = true } = {}) {
  const place = [`--global=${isGlobal}`, `--prefix=${folder}`];
  await npm(folder, 'install', ...place, '--prefer-offline', '--no-audit', '--no-fund', source);

  const modules = join(folder, isGlobal && !isWindows ? 'lib' : '', 'node_modules');
  const sqlite = join(modules, isGlobal ? 'ringside/node_modules' : '', 'better-sqlite3');
  // node-gyp leaves this folder behind, and needs Python and make even when it compiles nothing.
  expect([existsSync(sqlite), existsSync(join(sqlite, 'build'))]).toEqual([true, false]);

  const windowFiles = readdirSync(join(modules, 'ringside/out/renderer'), { recursive: true });
  expect(windowFiles).toContain(join('pages/manual/index.html'));
  expect(windowFiles).toContainEqual(expect.stringMatching(/lobby.*\.png$/));

  const commands = isGlobal ? join(folder, isWindows ? '' : 'bin') : join(modules, '.bin');
  const command = join(commands, isWindows ? 'ringside.cmd' : 'ringside');
  const demo = ['demo', '--json', '--data=library'];
  expectWellPlayed(
    await run(isWindows ? `"${command}"` : command, demo, { cwd: folder, shell: isWindows }),
  );
}
