import type { Announcement } from './announcements';
import type { Answer, Input, OperationName, Output } from './contract';

/** What the preload script offers the page, as `window.ringside`. */
export interface Bridge<DroppedFile = unknown> {
  call<Name extends OperationName>(name: Name, input: Input<Name>): Promise<Answer<Output<Name>>>;
  /** Returns a function that unsubscribes. */
  subscribe(listener: (announcement: Announcement) => void): () => void;
  /** Where a dropped file is on disk. */
  pathOf(file: DroppedFile): string;
}

export const channels = { call: 'ringside:call', announce: 'ringside:announce' } as const;
