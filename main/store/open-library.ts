import { join } from 'node:path';
import { addBackup, listBackups } from './backups';
import { Connection } from './connection';
import { DamagedLibrary, inspect, sizeOf } from './damage';
import { migrate, migrations, refuseNewer } from './migrations';

export function libraryFile(folder: string): string {
  return join(folder, 'library.sqlite');
}

/** Nothing is written until the file is known to be ours, and nothing is migrated without a backup. */
export function openLibraryFile(folder: string): Connection {
  const file = libraryFile(folder);
  const version = versionOf(folder);
  refuseNewer(version);
  const connection = new Connection(file);
  try {
    if (version > 0 && version < migrations.length) addBackup(connection, folder, 'upgrade');
    connection.pragma('journal_mode = WAL');
    migrate(connection);
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

function versionOf(folder: string): number {
  const file = libraryFile(folder);
  // The log first: a library that is being created has a page before it has a log.
  const hasLog = Boolean(sizeOf(`${file}-wal`));
  const size = sizeOf(file);
  if (size) return inspect(file);
  // An empty file is also what a first start leaves, if it is killed early enough.
  if (size === 0 && (hasLog || listBackups(folder).length > 0))
    throw new DamagedLibrary(file, 'is damaged: it is empty');
  return 0;
}
