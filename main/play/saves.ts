import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isClutter } from '@shared/clutter';
import { InputError } from '@shared/input-error';
import { limits } from '@shared/limits';
import type { Topic } from '@shared/records/jobs';
import { errorCode } from '@main/files/file-errors';
import type { Jobs } from './jobs';

const lookEveryMs = 500;

/** Follows files that the user is working on. */
export interface Follower {
  readonly topic: Topic;
  /** Looks once at all that it follows. True if its topic has changed. */
  look(): Promise<boolean>;
}

/** Looks again and again, until the jobs are stopped. */
export function keepLooking(jobs: Jobs, followers: readonly Follower[]): Promise<void> {
  return jobs.run({ kind: 'followed-sources' }, async (job) => {
    const { signal } = job;
    while (!signal.aborted) {
      for (const follower of followers) {
        try {
          if (await follower.look()) job.report({ type: 'saved', topics: [follower.topic] });
        } catch (error) {
          job.report({ type: 'problem', error });
        }
      }
      await sleep(lookEveryMs, null, { signal }).catch(() => {});
    }
  });
}

/**
 * Notices saves. It looks at paths rather than listening to files, so an editor that saves by
 * renaming, or a folder that is replaced, is no special case.
 */
export class Saves<Key> {
  /** The stamp at the last look, and the one whose files were last read. */
  private readonly stamps = new Map<Key, { seen: string; read: string | null }>();

  /** Reads a change once it has held still from one look to the next. Null when there is none. */
  async readNew<Reading>(
    key: Key,
    paths: readonly string[],
    read: () => Promise<Reading>,
  ): Promise<Reading | InputError | null> {
    const seen = await stampOf(paths);
    const before = this.stamps.get(key);
    const stamps = { seen, read: before?.read ?? null };
    this.stamps.set(key, stamps);
    if (seen !== before?.seen || seen === stamps.read) return null;

    const reading = await read().catch(asInputError);
    // What was read in the middle of a save is dropped.
    if ((await stampOf(paths)) !== seen) return null;
    stamps.read = seen;
    return reading;
  }

  forget(key: Key): void {
    this.stamps.delete(key);
  }
}

/** For `catch`: makes a value of an error that is the user's to mend. */
export function asInputError(error: unknown): InputError {
  if (error instanceof InputError) return error;
  throw error;
}

/** Changes whenever a file at or under these paths does. Nothing is read, so it is cheap to repeat. */
async function stampOf(paths: readonly string[]): Promise<string> {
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
