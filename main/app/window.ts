import { join } from 'node:path';
import {
  app,
  BrowserWindow,
  type BrowserWindowConstructorOptions,
  type WebPreferences,
} from 'electron';
import { installationAt } from '@main/files/installation';
import { pageAddress } from './page';
import { warnOfMissingSandbox } from './security';

/** The same for every window. */
export function webPreferences(): WebPreferences {
  return {
    preload: join(app.getAppPath(), 'out/preload/preload.cjs'),
    contextIsolation: true,
    sandbox: true,
    nodeIntegration: false,
    spellcheck: false,
  };
}

/** For the windows that have a frame. */
export function windowDressing(backgroundColor: string): BrowserWindowConstructorOptions {
  return {
    backgroundColor,
    // Linux paints the bar in the desktop's theme, whatever the app's is. The side bar opens the menu.
    autoHideMenuBar: process.platform === 'linux',
    icon: join(installationAt(app.getAppPath()).resources, 'icons/icon.png'),
  };
}

export function openMainWindow(backgroundColor: string): BrowserWindow {
  const window = new BrowserWindow({
    ...windowDressing(backgroundColor),
    title: 'Ringside',
    width: 1440,
    height: 900,
    minWidth: 1024,
    minHeight: 640,
    show: false,
    webPreferences: webPreferences(),
  });
  const show = () => {
    if (!window.isVisible()) window.show();
  };
  window.once('ready-to-show', show);
  // Some desktops, such as Wayland, may never paint a hidden window, so it is never ready.
  window.webContents.once('did-finish-load', show);
  window.once('show', () => warnOfMissingSandbox(window));
  const comeForward = () => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.show();
    window.focus();
  };
  app.on('second-instance', comeForward);
  app.on('open-file', comeForward);
  void window.loadURL(pageAddress);
  return window;
}
