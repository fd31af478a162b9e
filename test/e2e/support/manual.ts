import { expect, type Locator, type Page } from '@playwright/test';
import type { Ringside } from './ringside';

export async function openManual(ringside: Ringside): Promise<Page> {
  const opening = ringside.app.waitForEvent('window');
  await ringside.show('Help');
  const manual = await opening;
  manual.on('pageerror', (error) => ringside.pageErrors.push(error.message));
  return manual;
}

/** There is a picture, and every one has loaded. */
export async function expectPictures(within: Locator) {
  const loaded = () =>
    within
      .locator('img')
      .evaluateAll((all) => [
        ...new Set(all.map((one) => (one as HTMLImageElement).naturalWidth > 0)),
      ]);
  await expect.poll(loaded).toEqual([true]);
}
