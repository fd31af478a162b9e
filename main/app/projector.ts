import { BrowserWindow, type Display, powerSaveBlocker, screen, type WebContents } from 'electron';
import { pageAddress } from './page';
import { webPreferences } from './window';

const projectors = new WeakSet<WebContents>();

/** The lobby and the show pass one window between them, so that the room never sees the desktop. */
let current: { readonly window: BrowserWindow; readonly onLost: () => void } | null = null;

/** Goes by the window itself, which a page cannot change, and never by its address. */
export function isProjector(contents: WebContents): boolean {
  return projectors.has(contents);
}

/**
 * Opens the projector, or takes it over. `onLost` is called when its window closes or is taken over.
 * Returns the function that closes it, unless it has been taken over by then.
 */
export function takeProjector(onLost: () => void): () => void {
  const former = current;
  const taken = { window: former?.window ?? openProjector(), onLost };
  current = taken;
  former?.onLost();
  return () => {
    if (current !== taken) return;
    current = null;
    taken.window.destroy();
  };
}

export function hasSecondDisplay(): boolean {
  return screen.getAllDisplays().length > 1;
}

/** A full-screen window, on another display than the desk's if there is one. */
function openProjector(): BrowserWindow {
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
    if (current?.window !== window) return;
    const { onLost } = current;
    current = null;
    onLost();
  });
  void window.loadURL(`${pageAddress}#projector`);
  return window;
}

function findDesk(): BrowserWindow | undefined {
  return BrowserWindow.getAllWindows().find(
    ({ webContents }) => !isProjector(webContents) && webContents.getURL() === pageAddress,
  );
}

function audienceDisplay(): Display {
  const desk = findDesk();
  const own = desk ? screen.getDisplayMatching(desk.getBounds()) : screen.getPrimaryDisplay();
  return screen.getAllDisplays().find(({ id }) => id !== own.id) ?? own;
}
