import { range } from '@shared/collections';
import type { Job } from './jobs';

/**
 * Works through `items` in order, a few at a time. One failure stops the rest, and is thrown only
 * once their bots are gone.
 */
export async function inLanes<Item>(
  lanes: number,
  items: Iterator<Item> | AsyncIterator<Item>,
  job: Job,
  work: (item: Item, lane: Job) => Promise<void>,
): Promise<void> {
  const failure = new AbortController();
  const stop = AbortSignal.any([job.signal, failure.signal]);
  async function runLane() {
    while (!stop.aborted) {
      const next = await items.next();
      if (next.done || stop.aborted) return;
      await work(next.value, { ...job, signal: stop });
    }
  }
  await Promise.all(range(lanes).map(() => runLane().catch((error) => failure.abort(error))));
  stop.throwIfAborted();
}
