import { z } from 'zod';
import { idSchema } from './id';

/** Work that the library keeps, so that any process can resume it. One at a time holds its lock. */
export const storedJobSchema = z.object({
  kind: z.enum(['tournament', 'comparison', 'grading']),
  id: idSchema,
});

/** Names a piece of long work. Two jobs with the same key never run together. */
export const jobKeySchema = z.union([
  storedJobSchema,
  z.object({
    kind: z.enum([
      'match',
      'ladder',
      'balance-check',
      'import',
      'export',
      'example',
      'program-trial',
      'game-check',
    ]),
    /** A name that its caller chose for a match or example, a file's path, or else a game. */
    id: z.string(),
  }),
  z.object({
    kind: z.enum([
      'test-play',
      'second-opinion',
      'new-grading',
      'trials',
      'followed-sources',
      'room',
    ]),
    id: z.undefined().optional(),
  }),
]);

export type StoredJob = z.infer<typeof storedJobSchema>;
export type JobKey = z.infer<typeof jobKeySchema>;

export function isSameJob(first: JobKey, second: JobKey): boolean {
  return first.kind === second.kind && first.id === second.id;
}

export function isStoredJob(key: JobKey): key is StoredJob {
  return typeof key.id === 'number';
}

/** Who is running a job: this process, or another one such as a terminal. */
export type Runner = 'here' | 'elsewhere' | 'nobody';

export type JobOutcome = 'finished' | 'paused' | 'cancelled' | 'failed';

/** How much of a job is done, in its own unit, such as matches. */
export interface Progress {
  readonly done: number;
  readonly total: number;
}

interface RunningJob {
  readonly key: JobKey;
  readonly isPausing: boolean;
  /** Null until it reports any. */
  readonly progress: Progress | null;
}

/** A match that is being played now. */
export interface LiveMatch {
  readonly job: JobKey;
  /** Its place in the bracket, if the job is a tournament. */
  readonly place?: { readonly tie: string; readonly fixture: number } | undefined;
  readonly names: readonly string[];
  readonly turn: number;
  /** The seat whose reply is due, or null while bots are being built. */
  readonly waitingOn: number | null;
}

/** All that one process is doing. */
export interface Activity {
  readonly jobs: readonly RunningJob[];
  readonly matches: readonly LiveMatch[];
  /** Why play is waiting for the disk, or null. */
  readonly storageProblem: string | null;
}

/** A part of the library, for saying what has changed. */
export type Topic =
  | 'entries'
  | 'maps'
  | 'matches'
  | 'tournaments'
  | 'languages'
  | 'runtimes'
  | 'trials'
  | 'gradings'
  | 'games'
  | 'checks'
  | 'room';
