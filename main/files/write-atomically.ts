import { randomUUID } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { withUserPath } from './file-errors';
import { rename } from './rename';

export type Content = string | Uint8Array | AsyncIterable<string | Uint8Array>;

/** The path ends up with all of the content, or stays as it was. */
export function writeAtomically(
  path: string,
  content: Content,
  signal?: AbortSignal,
): Promise<void> {
  const draft = draftBeside(path);
  return withUserPath(path, async () => {
    try {
      await writeFile(draft, content, { flag: 'wx', flush: true, signal });
      await rename(draft, path);
    } catch (error) {
      await rm(draft, { force: true });
      signal?.throwIfAborted();
      throw error;
    }
  });
}

/** A hidden name on the same disk, so that renaming it to `path` is one step. */
export function draftBeside(path: string): string {
  return join(dirname(path), `.ringside-${randomUUID()}.part`);
}
