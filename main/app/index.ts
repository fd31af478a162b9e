import { join } from 'node:path';
import { format } from 'node:util';
import { app, BrowserWindow, dialog, Menu } from 'electron';
import log from 'electron-log/main.js';
import { printable } from '@shared/plain-text';
import { messageOf } from '@shared/input-error';
import { dataFolder, installationAt } from '@main/files/installation';
import type { Services } from '@main/services';
import { announce } from './announcements';
import { lastBackdrop } from './backdrop';
import { serveOperations } from './ipc';
import { LibrarySession } from './library-session';
import { isManual } from './manual';
import { buildMenu } from './menu';
import { becomeOnlyInstance } from './opened-files';
import { registerPageScheme, servePage } from './page';
import { quitWith } from './quitting';
import { chromiumFolder, openOrRecover } from './recovery';
import { keepChromiumOffline, lockDownWebContents } from './security';
import { openMainWindow } from './window';

const folder = dataFolder(app.commandLine.getSwitchValue('data'));
app.setPath('userData', chromiumFolder(folder));
log.transports.file.resolvePathFn = () => join(folder, 'ringside.log');
// Errors quote names and logs, and `npm start` shows them in a terminal.
log.transports.console.transforms.push(({ data }) => [printable(format(...data))]);
keepChromiumOffline();
registerPageScheme();

async function openOrQuit(): Promise<Services> {
  const services = await openOrRecover(installationAt(app.getAppPath()), folder);
  return services ?? new Promise(() => app.exit(1));
}

async function start(): Promise<void> {
  await app.whenReady();
  const session = new LibrarySession(await openOrQuit(), openOrQuit);
  lockDownWebContents();
  serveOperations(() => session.handlers(), folder);
  servePage();

  const window = openMainWindow(lastBackdrop());
  const menu = buildMenu(
    (choice) => {
      // The manual has the menu too, and would hide what the choice did.
      if (isManual(BrowserWindow.getFocusedWindow())) window.show();
      announce(choice);
    },
    () => window.close(),
  );
  Menu.setApplicationMenu(menu);
  quitWith(window, () => session.isRoomOpen);
  app.once('will-quit', (event) => {
    // Quitting waits until every bot has been stopped.
    event.preventDefault();
    void session.close().finally(() => app.exit());
  });
}

if (becomeOnlyInstance()) {
  start().catch((error: unknown) => {
    log.error(error);
    dialog.showErrorBox('Ringside could not start', messageOf(error));
    app.exit(1);
  });
} else {
  app.quit();
}
