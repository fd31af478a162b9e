import { join } from 'node:path';
import { app, dialog, Menu } from 'electron';
import log from 'electron-log/main.js';
import { messageOf } from '@shared/input-error';
import { completeHouseBots } from '@main/features/entries/house-bots';
import { keepVersionsTried } from '@main/features/trials/trial-queue';
import { dataFolder, installationAt } from '@main/files/installation';
import { announce, followJobs } from './announcements';
import { lastBackdrop } from './backdrop';
import { createHandlers } from './handlers';
import { serveOperations } from './ipc';
import { buildMenu } from './menu';
import { becomeOnlyInstance } from './opened-files';
import { registerPageScheme, servePage } from './page';
import { chromiumFolder, offerRestart, openOrRecover } from './recovery';
import { keepChromiumOffline, lockDownWebContents } from './security';
import { openMainWindow } from './window';

const folder = dataFolder(app.commandLine.getSwitchValue('data'));
app.setPath('userData', chromiumFolder(folder));
log.transports.file.resolvePathFn = () => join(folder, 'ringside.log');
keepChromiumOffline();
registerPageScheme();

async function start(): Promise<void> {
  await app.whenReady();
  const services = await openOrRecover(installationAt(app.getAppPath()), folder);
  if (!services) return app.exit(1);
  services.library.onDamage((damage) => void offerRestart(damage));
  try {
    completeHouseBots(services);
  } catch (error) {
    // A full or read-only library still opens, and gets them another time.
    log.warn(error);
  }
  lockDownWebContents();
  serveOperations(createHandlers(services), folder);
  servePage();
  const stopFollowing = followJobs(services);
  keepVersionsTried(services);
  Menu.setApplicationMenu(buildMenu((command) => announce({ type: 'menu', command })));

  const window = openMainWindow(lastBackdrop());
  window.on('closed', () => app.quit());
  app.once('will-quit', (event) => {
    // Quitting waits until every bot has been stopped.
    event.preventDefault();
    stopFollowing();
    void services.close().finally(() => app.exit());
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
