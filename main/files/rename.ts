import fs from 'stubborn-fs';

/** Windows refuses a rename while a virus scanner or an indexer reads the new file. */
const patience = { timeout: process.platform === 'win32' ? 5000 : 0 };

export function rename(from: string, to: string): Promise<void> {
  return fs.retry.rename(patience)(from, to);
}

export function renameSync(from: string, to: string): void {
  fs.retry.renameSync(patience)(from, to);
}
