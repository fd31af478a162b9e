import type { LiveMatch } from '@shared/records/jobs';
import { useSyncExternalStore } from 'react';

export interface LiveFixture extends Pick<LiveMatch, 'turn' | 'waitingOn'> {
  readonly tie: string;
  readonly fixture: number;
}

/** A tournament's matches that are being played. Not a prop, as it changes many times a second. */
export interface LiveFeed {
  subscribe(this: void, onChange: () => void): () => void;
  /** The same list, until it changes. */
  read(this: void): readonly LiveFixture[];
}

const none: readonly LiveFixture[] = [];

export const silentFeed: LiveFeed = { subscribe: () => () => {}, read: () => none };

/** Renders again only while this tie is being played. */
export function useLiveFixture(
  { subscribe, read }: LiveFeed,
  tie: string,
): LiveFixture | undefined {
  return useSyncExternalStore(subscribe, () => read().find((live) => live.tie === tie));
}
