import { chmodSync, statSync } from 'node:fs';

const writeBits = 0o222;

/**
 * SQLite gives `-wal` and `-shm` the permissions of their library, and cannot remove them while that
 * is read-only. They would keep it read-only after it has been made writable.
 */
export function mendLogPermissions(file: string): void {
  for (const part of [`${file}-wal`, `${file}-shm`]) {
    try {
      const [{ mode }, wanted] = [statSync(part), statSync(file).mode & writeBits];
      if ((mode & wanted) !== wanted) chmodSync(part, mode | wanted);
    } catch {
      // It is absent, or another user's. SQLite will say if that matters.
    }
  }
}
