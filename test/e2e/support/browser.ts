import { join } from 'node:path';
import { _electron, type Page } from '@playwright/test';
import { test as base } from './ringside';

/** `visitor` is a browser in a process of its own, as the app's can reach no address at all. */
export const test = base.extend<{ visitor: Page }>({
  async visitor({ ringside }, runTest) {
    const { folder, pageErrors, reducedMotion } = ringside;
    const { executablePath, env } = ringside.invocation();
    const browser = await _electron.launch({
      executablePath,
      args: [join(import.meta.dirname, 'plain-browser.cjs')],
      env: { ...env, BROWSER_FOLDER: folder },
    });
    const page = await browser.firstWindow();
    await page.emulateMedia({ reducedMotion });
    page.on('pageerror', ({ message }) => pageErrors.push(message));
    page.on('console', (message) => {
      // The browser logs every refusal, and every request while it is offline.
      const isFault = message.type() === 'error' && !message.text().startsWith('Failed to load');
      if (isFault) pageErrors.push(message.text());
    });
    await runTest(page);
    await browser.close();
  },
});
