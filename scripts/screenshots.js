// Usage: node scripts/screenshots.js
// Plays a demo night in the real app, on a new library, and takes the manual's pictures.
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

async function save(page, name) {
  const path = join(projectRoot, 'docs/images', name);
  await page.mouse.move(0, 0);
  await page.screenshot({ path, animations: 'disabled', scale: 'css' });
  say(`Saved ${path}`);
}

async function photograph(app) {
  const page = await app.firstWindow();
  const button = (name) => page.getByRole('button', { name, exact: true });
  await page.setViewportSize(windowSize);
  await button('Run a demo night').click();
  await page.getByRole('region', { name: 'Champion' }).waitFor({ timeout: nightTimeoutMs });
  await button(/^Live|^\d+ match/).waitFor({ state: 'hidden' });
  await save(page, 'bracket.png');

  await button('Watch the last match').click();
  await button('Pause').click();
  await page.keyboard.press('n');
  // Long enough for the first highlight to be acted out.
  await page.waitForTimeout(1500);
  await save(page, 'replay.png');
  await button('Back').click();

  const opening = app.waitForEvent('window');
  await button('Present').click();
  await photographShow(await opening);
  await button('Close the projector').click();

  await button('Maps').click();
  await page.getByRole('article', { name: 'Map 3' }).click();
  await page.getByRole('application').waitFor();
  await save(page, 'designer.png');
}

async function photographShow(projector) {
  await projector.setViewportSize(windowSize);
  for (const scene of ['opening', 'bracket', 'line-up']) {
    await projector.locator(`[data-scene="${scene}"]`).waitFor();
    await projector.keyboard.press('PageDown');
  }
  await projector.locator('[data-weight="highlight"]').waitFor({ timeout: nightTimeoutMs });
  await save(projector, 'projector.png');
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
    await photograph(app);
  } finally {
    await app.close();
    rmSync(library, { recursive: true, force: true });
  }
} else {
  ensureVirtualDisplay();
  const again = [process.execPath, import.meta.filename];
  process.exitCode = await foreground('xvfb-run', ['--auto-servernum', ...again]);
}
