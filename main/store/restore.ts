import { chmodSync, copyFileSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import Database from 'better-sqlite3';
import { InputError } from '@shared/input-error';
import type { Backup } from '@shared/ipc/backups';
import { Draft } from '@main/files/drafts';
import { withUserPath } from '@main/files/file-errors';
import { flush } from '@main/files/flush';
import { renameSync } from '@main/files/rename';
import { addBackup, listBackups, timeStamp } from './backups';
import { Connection } from './connection';
import { DamagedLibrary, inspect, suspectMark } from './damage';
import { claimLibrary } from './locks';
import { migrations, refuseNewer } from './migrations';
import { libraryFile } from './open-library';

/** The newest backup that is itself sound, and that this release can open. */
export function lastGoodBackup(folder: string): Backup | null {
  return listBackups(folder).find(({ path }) => isRestorable(path)) ?? null;
}

/**
 * Puts a copy of a backup in the library's place, or with null leaves the place empty.
 * Resolves to the folder where the former library now lies. That is null if there was none, or if
 * `backsUpFirst` has kept it among the backups instead.
 */
export async function restoreLibrary(
  folder: string,
  backup: string | null,
  { backsUpFirst = false } = {},
) {
  const file = libraryFile(folder);
  const release = await claimLibrary(folder);
  const draft = new Draft(file);
  try {
    if (backup !== null) await withUserPath(backup, () => prepare(backup, draft.path));
    const isBackedUp = backsUpFirst && backUpIfSound(folder);
    const setAside = moveAside(folder);
    if (backup !== null) renameSync(draft.path, file);
    if (!isBackedUp || setAside === null) return setAside;
    rmSync(setAside, { recursive: true });
    return null;
  } finally {
    draft.discard();
    release();
  }
}

/** Under the restore's own lock, so that nothing is saved between the backup and the swap. */
function backUpIfSound(folder: string): boolean {
  let connection: Connection | undefined;
  try {
    connection = new Connection(libraryFile(folder));
    addBackup(connection, folder, 'restore');
    return true;
  } catch (error) {
    if (error instanceof DamagedLibrary) return false;
    throw error;
  } finally {
    connection?.close();
  }
}

function prepare(backup: string, draft: string): void {
  copyFileSync(backup, draft);
  // The backup may have been made read-only, to keep it safe.
  chmodSync(draft, 0o644);
  flush(draft);
  const version = soundVersion(draft);
  if (version === null) throw new InputError('This file is not a Ringside backup, or is damaged.');
  refuseNewer(version);
  closeRooms(draft);
}

/** A room that was open when the backup was made would otherwise start listening by itself. */
function closeRooms(file: string): void {
  const database = new Database(file);
  try {
    if (!database.prepare(`SELECT 1 FROM sqlite_schema WHERE name = 'rooms'`).get()) return;
    database.exec(`UPDATE rooms SET record = json_set(record, '$.isOpen', json('false'))
      WHERE record ->> 'isOpen'`);
  } finally {
    database.close();
  }
}

function isRestorable(path: string): boolean {
  return (soundVersion(path) ?? Infinity) <= migrations.length;
}

function soundVersion(path: string): number | null {
  try {
    return inspect(path, { isThorough: true }) || null;
  } catch (error) {
    if (error instanceof DamagedLibrary) return null;
    throw error;
  }
}

/** The log goes with its file: it holds the latest saves, and would corrupt any other. */
function moveAside(folder: string): string | null {
  const file = libraryFile(folder);
  const parts = [`${file}-wal`, `${file}-shm`, `${file}-journal`, suspectMark(file), file];
  const present = parts.filter((part) => existsSync(part));
  if (present.length === 0) return null;
  const destination = join(folder, 'set-aside', timeStamp());
  mkdirSync(destination, { recursive: true });
  for (const part of present) renameSync(part, join(destination, basename(part)));
  return destination;
}
