import { setImmediate as pause } from 'node:timers/promises';
import type { Steps } from '@shared/steps';
import type { Jobs } from '@main/play/jobs';

/** How a long import or export is followed and stopped. */
export interface Transfer {
  readonly signal?: AbortSignal;
  /** From 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** Runs the import or export of the file at `path` as a job. */
export function runTransfer<Result>(
  jobs: Jobs,
  kind: 'import' | 'export',
  path: string,
  work: (transfer: Transfer) => Promise<Result>,
): Promise<Result> {
  return jobs.run({ kind, id: path }, (job) =>
    work({
      signal: job.signal,
      onProgress: (share) =>
        job.report({ type: 'progress', progress: { done: 100 * share, total: 100 } }),
    }),
  );
}

/** Finishes long work without holding up the rest of the process. */
export async function finishSteps<Result>(
  steps: Steps<Result>,
  { signal }: Transfer,
): Promise<Result> {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    await pause();
    signal?.throwIfAborted();
  }
}

/** Goes through items without holding up the rest of the process. */
export async function* stepThrough<Item>(
  items: readonly Item[],
  { signal, onProgress }: Transfer,
): AsyncGenerator<Item> {
  for (const [index, item] of items.entries()) {
    await pause();
    signal?.throwIfAborted();
    onProgress?.(index / items.length);
    yield item;
  }
}
