import { realpath, stat, writeFile } from 'node:fs/promises';
import { Draft } from './drafts';
import { rename } from './rename';
import { withDestination } from './storage-faults';

export type Content = string | Uint8Array | AsyncIterable<string | Uint8Array>;

/** The path ends up with all of the content, or stays as it was. */
export function writeAtomically(
  path: string,
  content: Content,
  signal?: AbortSignal,
): Promise<void> {
  return withDestination(path, async () => {
    const existing = await stat(path).catch(() => null);
    // A device or a pipe is written to, and a link is followed. Neither is replaced.
    if (existing && !existing.isFile()) return writeFile(path, content, { signal });
    const target = existing ? await realpath(path) : path;
    const draft = new Draft(target);
    try {
      await writeFile(draft.path, content, { flag: 'wx', flush: true, signal });
      await rename(draft.path, target);
    } catch (error) {
      signal?.throwIfAborted();
      throw error;
    } finally {
      draft.discard();
    }
  });
}
