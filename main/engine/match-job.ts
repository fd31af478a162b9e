import type { Replay, ReplayBot } from '@shared/replay/replay';
import type { MatchResult } from '@shared/replay/result';
import type { BuildOutcome } from '../runtimes/builder';

/** A match as plain data: all that a worker thread needs to play it. */
export interface MatchJob extends Pick<
  Replay,
  'game' | 'seed' | 'settings' | 'map' | 'timeLimitMs'
> {
  /** Start a new process for every call of a bot that runs once per action. */
  readonly isCold: boolean;
  /** Stops a trial early. Its replay is then unfinished, and not for keeping. */
  readonly maxSteps?: number;
  readonly bots: (ReplayBot & { readonly build: BuildOutcome })[];
}

export interface MatchOutput {
  readonly result: MatchResult;
  readonly packedReplay: Uint8Array;
}

export type ToWorker =
  | { readonly type: 'play'; readonly job: MatchJob; readonly progress: SharedArrayBuffer }
  | { readonly type: 'cancel' };

export type FromWorker =
  | { readonly type: 'played'; readonly output: MatchOutput }
  | { readonly type: 'failed'; readonly error: unknown };
