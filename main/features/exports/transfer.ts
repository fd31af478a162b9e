import { setImmediate as pause } from 'node:timers/promises';

/** How a long import or export is followed and stopped. */
export interface Transfer {
  readonly signal?: AbortSignal;
  /** From 0 to 1. */
  readonly onProgress?: (share: number) => void;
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
