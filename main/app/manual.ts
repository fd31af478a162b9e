import { BrowserWindow } from 'electron';
import type { ManualPlace } from '@shared/ipc/manual';
import { lastBackdrop } from './backdrop';
import { pageRoot } from './page';
import { webPreferences, windowDressing } from './window';

/** A window of its own, so that it can be read beside a form that is half filled in. */
let manual: BrowserWindow | null = null;

export function isManual(window: BrowserWindow | null): boolean {
  return window !== null && window === manual;
}

/** With no place, a manual that is already open stays on its page. */
export function showManual(place?: ManualPlace): void {
  const mustLoad = place || !manual;
  manual ??= openWindow();
  if (mustLoad) {
    const hash = new URLSearchParams({ ...place }).toString();
    // It fails only when another page is asked for, or the window is closed, before it has loaded.
    manual.loadURL(`${pageRoot}pages/manual/index.html#${hash}`).catch(() => {});
  }
  if (manual.isMinimized()) manual.restore();
  manual.focus();
}

function openWindow(): BrowserWindow {
  const window = new BrowserWindow({
    ...windowDressing(lastBackdrop()),
    title: 'Ringside manual',
    width: 1120,
    height: 800,
    minWidth: 640,
    minHeight: 480,
    // It asks the main process for nothing.
    webPreferences: { ...webPreferences(), preload: undefined },
  });
  window.on('closed', () => (manual = null));
  return window;
}
