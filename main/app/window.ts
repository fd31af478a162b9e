import { join } from 'node:path';
import { app, BrowserWindow, type WebPreferences } from 'electron';

export function pageFile(): string {
  return join(app.getAppPath(), 'out/renderer/index.html');
}

/** The same for every window. */
export function webPreferences(): WebPreferences {
  return {
    preload: join(app.getAppPath(), 'out/preload/preload.cjs'),
    contextIsolation: true,
    sandbox: true,
    nodeIntegration: false,
    // The spell checker would download its dictionaries.
    spellcheck: false,
  };
}

export function openMainWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Ringside',
    width: 1440,
    height: 900,
    minWidth: 1024,
    minHeight: 640,
    show: false,
    backgroundColor: '#0d1117',
    webPreferences: webPreferences(),
  });
  window.once('ready-to-show', () => window.show());
  void window.loadFile(pageFile());
  return window;
}
