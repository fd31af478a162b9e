// A killed Ringside cannot tidy up. So whatever it makes for a while is named after its process,
// and a later one clears only what names a process that has ended.
import { randomBytes } from 'node:crypto';
import { readlinkSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { errorCode } from './file-errors';
import { sha256 } from './hash';

/** A process id means nothing on another computer, or in another container, that shares the folder. */
const computer = sha256(hostname() + processNamespace()).slice(0, 8);
const namePattern = new RegExp(`^\\.?ringside-${computer}-([1-9]\\d*)-[0-9a-f]{8}\\b`);

/** A new name for something that must not outlive its process. */
export function passingName(pid = process.pid): string {
  return `ringside-${computer}-${pid}-${randomBytes(4).toString('hex')}`;
}

/** Whether this is a passing name, perhaps hidden or with an extension, whose process has ended. */
export function isLeftover(name: string): boolean {
  const [, pid] = namePattern.exec(name) ?? [];
  if (!pid) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}

export async function leftoversIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => []);
  return names.filter(isLeftover).map((name) => join(folder, name));
}

/** Never fails: what cannot be removed now is tried again by the next start. */
export async function removeLeftovers(folder: string): Promise<void> {
  for (const path of await leftoversIn(folder))
    await rm(path, { recursive: true, force: true }).catch(() => {});
}

function processNamespace(): string {
  try {
    return readlinkSync('/proc/self/ns/pid');
  } catch {
    return '';
  }
}
