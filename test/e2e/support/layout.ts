import { expect, type Locator } from '@playwright/test';
import type { Ringside } from './ringside';

/** Makes the window as small as a user can. */
export async function shrinkWindow({ app, page }: Ringside) {
  const window = await app.browserWindow(page);
  await window.evaluate((main) => main.setSize(1024, 640));
  await expect.poll(() => page.evaluate('innerWidth')).toBeLessThanOrEqual(1024);
}

/** The texts within an element that are wider than their box, and so end in an ellipsis. */
export function cutTexts(within: Locator): Promise<string[]> {
  return within.evaluate((root) =>
    [root, ...root.querySelectorAll('*')]
      .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
      .flatMap(({ textContent }) => textContent || []),
  );
}
