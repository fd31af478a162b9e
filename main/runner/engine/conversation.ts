import type { Setup } from '@shared/games/rules';
import type { RecordedReply } from '@shared/replay/replay';
import type { RefereePipe } from './referee-pipe';

/** One way to talk to a referee. */
export interface Dialect {
  /** What the referee must know before it starts, to be put before its other arguments. */
  launchOptions(setup: Setup): string[];
  /** @param chosenLimitMs The organiser's limit for each reply, in place of the game's. */
  converse(channel: Channel, setup: Setup, chosenLimitMs: number | null): Conversation;
}

/**
 * One match's talk. Each call gives the next frame, which the caller checks. What the referee gets
 * wrong is an `InputError`.
 */
export interface Conversation {
  start(): Promise<unknown>;
  advance(replies: readonly RecordedReply[]): Promise<unknown>;
}

export type Channel = Pick<RefereePipe, 'send' | 'readLine'>;
