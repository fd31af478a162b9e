import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './support/ringside';

test('the window opens on a desktop that never calls it ready to show', async ({ ringside }) => {
  ringside.preload(join(import.meta.dirname, 'support/withhold-ready-to-show.cjs'));
  await ringside.restart();
  const window = await ringside.app.browserWindow(ringside.page);
  await expect.poll(() => window.evaluate((shown) => shown.isVisible())).toBe(true);
});
