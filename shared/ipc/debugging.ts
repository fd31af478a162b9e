import { z } from 'zod';
import type { RecordedReply } from '../replay/replay';
import { idSchema } from './requests';

/** One reply in a stored match. `step` indexes `replay.steps`. */
export const positionSchema = z.object({
  matchId: idSchema,
  seat: z.int().min(0),
  step: z.int().min(0),
});

export type Position = z.infer<typeof positionSchema>;

/** A folder that replays a position into a bot, outside Ringside. */
export interface Reproduction {
  readonly folder: string;
  readonly command: string;
  /** What to type to run it under a debugger, and what to do then. */
  readonly debugger: { readonly command: string; readonly advice: string };
}

/** What another version says at a position. */
export interface SecondOpinion {
  readonly reply: RecordedReply;
  /** The turn of that reply. */
  readonly turn: number;
  /** False when it failed before it got to the position, and `reply` is that failure. */
  readonly hasArrived: boolean;
  /** The earlier turns on which it did not answer as recorded. */
  readonly differingTurns: readonly number[];
}
