import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, BrowserWindow, type NativeTheme, nativeTheme } from 'electron';
import log from 'electron-log/main.js';
import { backdropSchema } from '@shared/ipc/desktop';
import { isProjector } from './projector';

/** The dark theme's page, which is what a first launch shows. */
const firstBackdrop = '#0b0f20';

function backdropFile(): string {
  return join(app.getPath('userData'), 'backdrop.txt');
}

/** The colour behind the page, which shows while the window opens and while it is resized. */
export function lastBackdrop(): string {
  try {
    return backdropSchema.parse(readFileSync(backdropFile(), 'utf8'));
  } catch {
    return firstBackdrop;
  }
}

export async function setBackdrop(
  colour: string,
  theme: NativeTheme['themeSource'],
): Promise<void> {
  nativeTheme.themeSource = theme;
  await writeFile(backdropFile(), colour).catch((error: unknown) => log.warn(error));
  for (const window of BrowserWindow.getAllWindows()) {
    if (!isProjector(window.webContents)) window.setBackgroundColor(colour);
  }
}
