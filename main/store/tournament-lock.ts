import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { InputError } from '@shared/input-error';
import { errorCode } from '../files/file-errors';

// Long enough for a process that has just been killed to let go.
const attempts = 20;
const pauseMs = 100;

export function lockTournament(libraryFolder: string, id: number): Promise<() => void> {
  return holdLock(libraryFolder, 'tournament', id);
}

/**
 * Lets one process at a time run something, and returns the function that releases it.
 * SQLite's file lock belongs to the operating system, so a dead process does not keep it.
 */
export async function holdLock(
  libraryFolder: string,
  kind: string,
  id: number,
): Promise<() => void> {
  const file = lockFile(libraryFolder, kind, id);
  mkdirSync(dirname(file), { recursive: true });
  for (let attempt = 0; attempt < attempts; attempt++) {
    const lock = new Database(file, { timeout: 0 });
    try {
      lock.exec('BEGIN EXCLUSIVE');
      return () => lock.close();
    } catch (error) {
      lock.close();
      if (errorCode(error) !== 'SQLITE_BUSY') throw error;
    }
    await sleep(pauseMs);
  }
  throw new InputError(`This ${kind} is already running, in another window or terminal.`);
}

export function isTournamentLocked(libraryFolder: string, id: number): boolean {
  return isLocked(libraryFolder, 'tournament', id);
}

export function isLocked(libraryFolder: string, kind: string, id: number): boolean {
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

function lockFile(libraryFolder: string, kind: string, id: number): string {
  return join(libraryFolder, 'locks', `${kind}-${id}`);
}
