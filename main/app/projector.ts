import { BrowserWindow, type Display, powerSaveBlocker, screen, type WebContents } from 'electron';
import { pageAddress } from './page';
import { webPreferences } from './window';

const projectors = new WeakSet<WebContents>();

/** Goes by the window itself, which a page cannot change, and never by its address. */
export function isProjector(contents: WebContents): boolean {
  return projectors.has(contents);
}

/** A full-screen window, on another display than the desk's if there is one. */
export function openProjector(): BrowserWindow {
  // On one display the projector covers the desk, which must keep up all the same.
  const desk = findDesk();
  desk?.webContents.setBackgroundThrottling(false);
  const window = new BrowserWindow({
    title: 'Ringside show',
    ...audienceDisplay().bounds,
    fullscreen: true,
    backgroundColor: '#000000',
    // The show plays on while the desk has the focus.
    webPreferences: { ...webPreferences(), backgroundThrottling: false },
  });
  projectors.add(window.webContents);
  window.removeMenu();
  window.on('page-title-updated', (event) => event.preventDefault());
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'crashed' || reason === 'oom') window.webContents.reload();
  });

  const moveToNewDisplay = () => {
    window.setFullScreen(false);
    window.setBounds(audienceDisplay().bounds);
    window.setFullScreen(true);
  };
  screen.on('display-added', moveToNewDisplay);
  const blocker = powerSaveBlocker.start('prevent-display-sleep');
  window.on('closed', () => {
    screen.off('display-added', moveToNewDisplay);
    powerSaveBlocker.stop(blocker);
    if (desk && !desk.isDestroyed()) desk.webContents.setBackgroundThrottling(true);
  });
  void window.loadURL(`${pageAddress}#projector`);
  return window;
}

function findDesk(): BrowserWindow | undefined {
  return BrowserWindow.getAllWindows().find(({ webContents }) => !isProjector(webContents));
}

function audienceDisplay(): Display {
  const desk = findDesk();
  const own = desk ? screen.getDisplayMatching(desk.getBounds()) : screen.getPrimaryDisplay();
  return screen.getAllDisplays().find(({ id }) => id !== own.id) ?? own;
}
