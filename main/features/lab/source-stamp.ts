import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { limits } from '@shared/limits';
import { isClutter } from '@main/files/clutter';
import { errorCode } from '@main/files/file-errors';

/** Changes whenever a file at or under these paths does. Nothing is read, so it is cheap to repeat. */
export async function stampOf(paths: readonly string[]): Promise<string> {
  const marks: string[] = [];
  const waiting = [...paths];
  // Breadth first and capped, so a deep build folder or a loop of links cannot hide the source.
  for (const path of waiting) {
    if (marks.length > 2 * limits.entryFiles) break;
    try {
      const facts = await stat(path);
      if (facts.isDirectory()) {
        const names = (await readdir(path)).filter((name) => !isClutter(name)).toSorted();
        for (const name of names) waiting.push(join(path, name));
        marks.push(path);
      } else {
        marks.push(`${path} ${facts.ino} ${facts.size} ${facts.mtimeMs} ${facts.ctimeMs}`);
      }
    } catch (error) {
      marks.push(`${path} ${errorCode(error)}`);
    }
  }
  return marks.join('\n');
}
