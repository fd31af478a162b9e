import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import type { Ringside } from './ringside';

export async function exportAs(ringside: Ringside, item: RegExp, name: string): Promise<string> {
  const path = join(ringside.folder, name);
  await ringside.answerDialogsWith(path);
  await ringside.button('Export').click();
  await ringside.page.getByRole('menuitem', { name: item }).click();
  await expect(ringside.page.getByText(`Saved ${name}`)).toBeVisible();
  return path;
}

/** A plain window, with none of Ringside's own scripts or defences. */
export async function openInBrowser({ app, pageErrors }: Ringside, path: string) {
  const opened = app.waitForEvent('window');
  await app.evaluate(({ BrowserWindow }) => {
    const webPreferences = { partition: 'visitor' };
    void new BrowserWindow({ width: 1280, height: 720, webPreferences }).loadURL('about:blank');
  });
  const page = await opened;
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  page.on('pageerror', ({ message }) => pageErrors.push(message));
  page.on('console', (message) => message.type() === 'error' && pageErrors.push(message.text()));
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto(pathToFileURL(path).href);
  return { page, requests };
}
