import { z } from 'zod';
import { idSchema } from '../records/id';
import type { RecordedReply, Replay } from '../replay/replay';
import { byId, takes } from './operation';
import type { MatchRequest } from './requests';

/** One reply in a stored match. `step` indexes `replay.steps`. */
const positionSchema = z.object({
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

export const debuggingOperations = {
  /** Both ask where to save, and answer with null when that is dismissed. */
  exportReplay: takes(byId).gives<string | null>(),
  reproduce: takes(positionSchema).gives<Reproduction | null>(),
  /** Reads and checks a replay file. The library is left as it is. */
  openReplay: takes(z.object({ path: z.string().min(1) })).gives<Replay>(),
  /** Null if `cancelJob` stopped it. */
  askVersion: takes(positionSchema.extend({ versionId: idSchema })).gives<SecondOpinion | null>(),
  /** What to give `playMatch` for the same match with each bot's current version. */
  planRematch: takes(byId).gives<MatchRequest>(),
};
