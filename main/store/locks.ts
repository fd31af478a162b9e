import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { InputError } from '@shared/input-error';
import { errorCode } from '@main/files/file-errors';

type RunKind = 'tournament' | 'comparison' | 'grading' | 'room';

// Long enough for a process that has just been killed to let go.
const attempts = 20;
const pauseMs = 100;
const restoringMs = 5000;

/** Lets one process at a time run something, and returns the function that releases it. */
export function holdLock(libraryFolder: string, kind: RunKind, id: number): Promise<() => void> {
  const refusal = `This ${kind} is already running, in another window or terminal.`;
  return takeLock(lockFile(libraryFolder, kind, id), refusal);
}

/** A library has one room open at a time, whichever room that is. */
const roomLockId = 1;

export function holdRoomLock(libraryFolder: string): Promise<() => void> {
  return holdLock(libraryFolder, 'room', roomLockId);
}

export function isRoomLocked(libraryFolder: string): boolean {
  return isLocked(libraryFolder, 'room', roomLockId);
}

/** Held by every process that has the library open, so that it is never swapped under one. */
export function shareLibrary(libraryFolder: string): () => void {
  const file = libraryLockFile(libraryFolder);
  mkdirSync(dirname(file), { recursive: true });
  const lock = tryLock(file, 'BEGIN; SELECT 1 FROM sqlite_schema', { timeout: restoringMs });
  if (!lock)
    throw new InputError(
      'This library is being restored. Try again when the restore has finished.',
    );
  return () => lock.close();
}

export function claimLibrary(libraryFolder: string): Promise<() => void> {
  const refusal = 'This library is open in another window or terminal. Close Ringside there first.';
  return takeLock(libraryLockFile(libraryFolder), refusal);
}

export function isLocked(libraryFolder: string, kind: RunKind, id: number): boolean {
  const file = lockFile(libraryFolder, kind, id);
  if (!existsSync(file)) return false;
  const lock = tryLock(file, 'PRAGMA schema_version', { timeout: 0, readonly: true });
  lock?.close();
  return lock === null;
}

async function takeLock(file: string, refusal: string): Promise<() => void> {
  mkdirSync(dirname(file), { recursive: true });
  for (let attempt = 0; attempt < attempts; attempt++) {
    // With no journal to write, a lock needs no room on the disk.
    const lock = tryLock(file, 'PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE', { timeout: 0 });
    if (lock) return () => lock.close();
    await sleep(pauseMs);
  }
  throw new InputError(refusal);
}

/**
 * The connection on which `sql` took its lock, or null if another's lock was in the way. SQLite's
 * file lock belongs to the operating system, so a dead process does not keep it.
 */
function tryLock(file: string, sql: string, options: Database.Options): Database.Database | null {
  const lock = new Database(file, options);
  try {
    return lock.exec(sql);
  } catch (error) {
    lock.close();
    if (errorCode(error) !== 'SQLITE_BUSY') throw error;
    return null;
  }
}

function lockFile(libraryFolder: string, kind: RunKind, id: number): string {
  return join(libraryFolder, 'locks', `${kind}-${id}`);
}

function libraryLockFile(libraryFolder: string): string {
  return join(libraryFolder, 'locks', 'library');
}
