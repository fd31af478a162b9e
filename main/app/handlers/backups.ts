import { shell } from 'electron';
import type { Services } from '@main/services';
import { listBackups } from '@main/store/backups';
import type { Handlers } from '../ipc';

export function backupHandlers(
  { library, backups }: Services,
  restore: (path: string) => Promise<void>,
) {
  return {
    listBackups: () => listBackups(library.folder),
    backUp: () => backups.backUp(),
    restoreBackup: ({ path }) => restore(path),
    showBackups() {
      const [newest] = listBackups(library.folder);
      if (newest) shell.showItemInFolder(newest.path);
    },
  } satisfies Partial<Handlers>;
}
