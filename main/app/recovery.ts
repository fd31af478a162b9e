import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';
import log from 'electron-log/main.js';
import { messageOf } from '@shared/input-error';
import type { Installation } from '@main/files/installation';
import { passingName } from '@main/files/leftovers';
import { describeStorageFault } from '@main/files/storage-faults';
import { openServices, type Services } from '@main/services';
import { DamagedLibrary } from '@main/store/damage';
import { lastGoodBackup, restoreLibrary } from '@main/store/restore';
import { ask } from './dialogs';

/**
 * Chromium's own files stay beside the library, which also makes the instance lock per library.
 * Where they cannot be written, Chromium would take that for a second launch and quit in silence.
 */
export function chromiumFolder(libraryFolder: string): string {
  const folder = join(libraryFolder, 'window');
  const probe = join(folder, `probe-${process.pid}`);
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(probe, '');
    rmSync(probe);
    return folder;
  } catch {
    return mkdtempSync(join(tmpdir(), `${passingName()}-`));
  }
}

/** Opens the library, asking what to do about whatever stands in the way. Null means quit. */
export async function openOrRecover(
  installation: Installation,
  folder: string,
): Promise<Services | null> {
  for (;;) {
    try {
      return await openServices(installation, folder);
    } catch (error) {
      log.error(error);
      const isMended =
        error instanceof DamagedLibrary
          ? await offerBackup(error, folder).catch((failure) => offerRetry(failure, folder))
          : await offerRetry(error, folder);
      if (!isMended) return null;
    }
  }
}

/** For damage that is met while the window is open. The next start offers the backup. */
export async function offerRestart(damage: DamagedLibrary): Promise<void> {
  const detail = `${damage.message} Nothing more will be saved to it.\n\nRestart Ringside to go back to the last backup.`;
  if (!(await ask('The library is damaged', detail, 'Restart', 'Not now'))) return;
  app.relaunch();
  app.quit();
}

async function offerBackup(damage: DamagedLibrary, folder: string): Promise<boolean> {
  const backup = lastGoodBackup(folder);
  const [offer, action] = backup
    ? [
        `The last backup is from ${new Date(backup.madeAt).toLocaleString()}. Anything saved after that is not in the backup.`,
        'Restore the backup',
      ]
    : ['There is no backup to go back to.', 'Start an empty library'];
  const detail = `${damage.message}\n\n${offer} The damaged file will be kept, in ${join(folder, 'set-aside')}.`;
  if (!(await ask('The library is damaged', detail, action, 'Quit'))) return false;
  await restoreLibrary(folder, backup?.path ?? null);
  return true;
}

function offerRetry(error: unknown, folder: string): Promise<boolean> {
  const detail = describeStorageFault(error, folder) ?? messageOf(error);
  return ask('The library cannot be opened', detail, 'Try again', 'Quit');
}
