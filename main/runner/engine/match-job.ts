import type { Game } from '@shared/games/game';
import type { Prompt } from '@shared/games/rules';
import type { RecordedReply, Replay, ReplayBot } from '@shared/replay/replay';
import type { MatchResult } from '@shared/records/result';
import type { BuildOutcome, BuiltBot } from '../build/build-bot';
import type { Meter } from './meters';
import type { RefereeFailure } from './referee-failure';
import type { Script } from './scripted-player';

/** A match as plain data: all that a worker thread needs to play it. */
export interface MatchJob extends Pick<Replay, 'seed' | 'settings' | 'map' | 'timeLimitMs'> {
  /** Its `rulesVersion` says which rules play. */
  readonly game: Game;
  /** For a pack's game. */
  readonly referee?: BuiltBot;
  /** Start a new process for every call of a bot that runs once per action. */
  readonly isCold: boolean;
  /** Stops a trial early. Its replay is then unfinished, and not for keeping. */
  readonly maxSteps?: number;
  /** Stops it likewise, once it has been played for this long. */
  readonly maxMs?: number;
  /** How its bots are timed. The engine chooses. */
  readonly meter?: Meter;
  /** How often it has been begun and abandoned. */
  readonly earlierAttempts?: number;
  readonly bots: (ReplayBot & { readonly build: BuildOutcome | Script })[];
}

export interface MatchOutput {
  readonly result: MatchResult;
  readonly packedReplay: Uint8Array;
}

/** Prompts from a recorded match, for a bot that stands in at that seat. */
export interface Interview {
  readonly seat: number;
  readonly questions: readonly { readonly turn: number; readonly prompt: Prompt }[];
}

export interface Task {
  readonly job: MatchJob;
  /** When present, this takes the place of a match. */
  readonly interview?: Interview;
}

export type ToWorker =
  | (Task & { readonly type: 'play'; readonly heartbeat: SharedArrayBuffer })
  | { readonly type: 'cancel' };

export type FromWorker =
  /** Null for a match that met a timeout by the `wall` meter. */
  | { readonly type: 'played'; readonly output: MatchOutput | RecordedReply[] | null }
  /** An error loses its class and its fields on the way between threads. */
  | ({ readonly type: 'referee-failed' } & Pick<RefereeFailure, 'reason' | 'evidence'>)
  | { readonly type: 'failed'; readonly error: unknown };
