import { parentPort, workerData } from 'node:worker_threads';
import { messageOf } from '@shared/input-error';
import { errorCode } from '@main/files/file-errors';
import type { BackupFailure } from './backup-thread';
import { addBackup } from './backups';
import { Connection } from './connection';
import { DamagedLibrary } from './damage';
import { libraryFile } from './open-library';

// Makes one backup, on a connection of its own, and ends.

function backUp(folder: string): BackupFailure | null {
  let connection: Connection | undefined;
  try {
    connection = new Connection(libraryFile(folder));
    addBackup(connection, folder, 'requested');
    return null;
  } catch (error) {
    const isDamage = error instanceof DamagedLibrary;
    return { message: messageOf(error), code: errorCode(error), isDamage };
  } finally {
    connection?.close();
  }
}

parentPort?.postMessage(backUp(workerData as string));
