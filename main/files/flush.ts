import { closeSync, fsyncSync, openSync } from 'node:fs';

/** Returns once a file is on the disk, so that a power cut cannot leave it empty under its name. */
export function flush(path: string): void {
  const file = openSync(path, 'r+');
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}
