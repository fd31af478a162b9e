import {
  closeSync,
  constants,
  fstatSync,
  openSync,
  readSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { limits } from '@shared/limits';

// The folder is the bot's, which may have left a link, a pipe or a folder under any name.

/** Never writes through what was there. */
export function replaceFile(path: string, text: string): void {
  try {
    unlinkSync(path);
  } catch {
    rmSync(path, { recursive: true, force: true });
  }
  writeFileSync(path, text, { flag: 'wx' });
}

const scratch = Buffer.alloc(limits.keptBytesPerTurn);

/** As much of a file as a replay keeps. Empty if it is gone or is no longer a plain file. */
export function readStartOfFile(path: string): string {
  let file: number | undefined;
  try {
    file = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    return fstatSync(file).isFile() ? scratch.toString('utf8', 0, readSync(file, scratch)) : '';
  } catch {
    return '';
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
