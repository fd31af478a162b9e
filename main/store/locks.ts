import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { InputError } from '@shared/input-error';
import { errorCode } from '../files/file-errors';

type RunKind = 'tournament' | 'comparison' | 'grading';

// Long enough for a process that has just been killed to let go.
const attempts = 20;
const pauseMs = 100;
const restoringMs = 5000;

/** Lets one process at a time run something, and returns the function that releases it. */
export function holdLock(libraryFolder: string, kind: RunKind, id: number): Promise<() => void> {
  const refusal = `This ${kind} is already running, in another window or terminal.`;
  return takeLock(lockFile(libraryFolder, kind, id), refusal);
}

/** Held by every process that has the library open, so that it is never swapped under one. */
export function shareLibrary(libraryFolder: string): () => void {
  const file = libraryLockFile(libraryFolder);
  mkdirSync(dirname(file), { recursive: true });
  const lock = new Database(file, { timeout: restoringMs });
  try {
    lock.exec('BEGIN; SELECT 1 FROM sqlite_schema');
    return () => lock.close();
  } catch (error) {
    lock.close();
    if (errorCode(error) !== 'SQLITE_BUSY') throw error;
    throw new InputError('This library is being restored. Try again when that is done.');
  }
}

export function claimLibrary(libraryFolder: string): Promise<() => void> {
  const refusal = 'This library is open in another window or terminal. Close that first.';
  return takeLock(libraryLockFile(libraryFolder), refusal);
}

/** SQLite's file lock belongs to the operating system, so a dead process does not keep it. */
async function takeLock(file: string, refusal: string): Promise<() => void> {
  mkdirSync(dirname(file), { recursive: true });
  for (let attempt = 0; attempt < attempts; attempt++) {
    const lock = new Database(file, { timeout: 0 });
    try {
      // With no journal to write, a lock needs no room on the disk.
      lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
      return () => lock.close();
    } catch (error) {
      lock.close();
      if (errorCode(error) !== 'SQLITE_BUSY') throw error;
    }
    await sleep(pauseMs);
  }
  throw new InputError(refusal);
}

export function isLocked(libraryFolder: string, kind: RunKind, id: number): boolean {
  const file = lockFile(libraryFolder, kind, id);
  if (!existsSync(file)) return false;
  const lock = new Database(file, { timeout: 0, readonly: true });
  try {
    lock.pragma('schema_version');
    return false;
  } catch (error) {
    if (errorCode(error) !== 'SQLITE_BUSY') throw error;
    return true;
  } finally {
    lock.close();
  }
}

function lockFile(libraryFolder: string, kind: RunKind, id: number): string {
  return join(libraryFolder, 'locks', `${kind}-${id}`);
}

function libraryLockFile(libraryFolder: string): string {
  return join(libraryFolder, 'locks', 'library');
}
