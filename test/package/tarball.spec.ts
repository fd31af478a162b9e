import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { projectRoot } from '../e2e/support/ringside';
import { run } from '../e2e/support/run';
import { expectWellPlayed } from './support';

test.skip(process.platform === 'win32', 'On Windows, npm and its commands need a shell.');

test('installed from its tarball, with no compiler, `ringside demo` runs', async () => {
  test.slow();
  const cwd = mkdtempSync(join(tmpdir(), 'ringside-tarball-'));
  try {
    await run('npm', ['pack', '--pack-destination', cwd], { cwd: projectRoot });
    const tarball = join(cwd, readdirSync(cwd)[0]!);
    const quickly = ['--prefer-offline', '--no-audit', '--no-fund'];
    await run('npm', ['install', '--global', '--prefix', cwd, ...quickly, tarball], { cwd });
    // node-gyp leaves this folder behind, and needs Python and make even when it compiles nothing.
    const sqlite = join(cwd, 'lib/node_modules/ringside/node_modules/better-sqlite3');
    expect([existsSync(sqlite), existsSync(join(sqlite, 'build'))]).toEqual([true, false]);

    const demo = ['demo', '--json', '--data=library'];
    expectWellPlayed(await run(join(cwd, 'bin/ringside'), demo, { cwd }));
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
});
