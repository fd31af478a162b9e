// Usage: node scripts/screenshots.js
// Plays a demo night in the real app, on a new library, and takes the README's pictures.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron } from '@playwright/test';
import { buildIfStale } from './launcher/build.js';
import { foreground, projectRoot, say } from './launcher/commands.js';
import { readyElectron } from './launcher/runtime.js';
import { ensureVirtualDisplay, hasDisplay } from './launcher/system-packages.js';

const windowSize = { width: 1280, height: 720 };
const nightTimeoutMs = 600_000;

async function photograph(page) {
  async function save(name) {
    const path = join(projectRoot, 'docs/images', name);
    await page.mouse.move(0, 0);
    await page.screenshot({ path, animations: 'disabled', scale: 'css' });
    say(`Saved ${path}`);
  }

  await page.setViewportSize(windowSize);
  await page.getByRole('button', { name: 'Run a demo night' }).click();
  await page.getByRole('region', { name: 'Champion' }).waitFor({ timeout: nightTimeoutMs });
  await page.getByRole('button', { name: /^Live|^\d+ match/ }).waitFor({ state: 'hidden' });
  await save('bracket.png');

  await page.getByRole('button', { name: 'Watch the last match' }).click();
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.keyboard.press('n');
  // Long enough for the first highlight to be acted out.
  await page.waitForTimeout(1500);
  await save('replay.png');
}

if (hasDisplay()) {
  buildIfStale();
  const library = mkdtempSync(join(tmpdir(), 'ringside-screenshots-'));
  const app = await _electron.launch({
    executablePath: readyElectron(),
    args: [projectRoot],
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, RINGSIDE_DATA: library },
  });
  try {
    await photograph(await app.firstWindow());
  } finally {
    await app.close();
    rmSync(library, { recursive: true, force: true });
  }
} else {
  ensureVirtualDisplay();
  const again = [process.execPath, import.meta.filename];
  process.exitCode = await foreground('xvfb-run', ['--auto-servernum', ...again]);
}
