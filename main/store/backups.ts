import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Backup } from '@shared/ipc/backups';
import { Draft } from '@main/files/drafts';
import { flush } from '@main/files/flush';
import { listFolder } from '@main/files/list-folder';
import { renameSync } from '@main/files/rename';
import type { Connection } from './connection';

const upgradesKept = 3;
const namePattern =
  /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-(requested|upgrade|restore)\.sqlite$/;

function backupFolder(libraryFolder: string): string {
  return join(libraryFolder, 'backups');
}

/** The present moment, fit for a file's name on any system. */
export function timeStamp(): string {
  return new Date().toISOString().replaceAll(':', '-');
}

/** Newest first. The time is in the name, which survives a copy to another disk. */
export function listBackups(libraryFolder: string): Backup[] {
  const folder = backupFolder(libraryFolder);
  return listFolder(folder)
    .flatMap((name): Backup[] => {
      const [, hour, minute, second, word] = namePattern.exec(name) ?? [];
      if (!word) return [];
      const reason = word as Backup['reason'];
      const path = join(folder, name);
      const madeAt = Date.parse(`${hour}:${minute}:${second}`);
      return [
        { path, madeAt, bytes: statSync(path).size, isAutomatic: reason !== 'requested', reason },
      ];
    })
    .toSorted((first, second) => second.madeAt - first.madeAt);
}

/** Adds a backup to the library's folder, and gives its path. Only an upgrade's are ever removed. */
export function addBackup(
  connection: Connection,
  libraryFolder: string,
  reason: Backup['reason'],
): string {
  mkdirSync(backupFolder(libraryFolder), { recursive: true });
  const path = join(backupFolder(libraryFolder), `${timeStamp()}-${reason}.sqlite`);
  copyLibrary(connection, path);
  const others = listBackups(libraryFolder).filter(
    (one) => one.reason === 'upgrade' && one.path !== path,
  );
  if (reason === 'upgrade')
    for (const old of others.slice(upgradesKept - 1)) rmSync(old.path, { force: true });
  return path;
}

/** One moment of the library, its log included, as one file that is whole or absent. */
export function copyLibrary(connection: Connection, path: string): void {
  const draft = new Draft(path);
  try {
    // Made here, since SQLite would not say why it could not make it.
    writeFileSync(draft.path, '');
    // This reads every row, so a damaged table fails instead of being copied.
    connection.run('VACUUM INTO ?', draft.path);
    flush(draft.path);
    renameSync(draft.path, path);
  } finally {
    draft.discard();
  }
}
