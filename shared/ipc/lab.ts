import { z } from 'zod';
import { type Ladder, type LeftOut, matchKinds, versionChoices } from '../lab/ladder';
import { labLimits } from '../lab/limits';
import type { ComparisonPlan, Side } from '../lab/plan';
import type { ComparisonReport } from '../lab/report';
import type { Verdict } from '../lab/verdict';
import type { FollowedSource } from '../records/entries';
import { idSchema } from '../records/id';
import type { PlayerResult } from '../records/result';
import { byGame, byId, nothing, takes } from './operation';
import { matchRequestSchema } from './requests';

const comparisonRequestSchema = matchRequestSchema
  .omit({ versionIds: true, mapVersionId: true })
  .extend({
    newVersionId: idSchema,
    oldVersionId: idSchema,
    fieldVersionIds: z.array(idSchema),
    /** Empty uses the game's built-in maps. */
    mapVersionIds: z.array(idSchema),
    blocks: z.int().min(1),
    marginElo: z.int().min(1).max(labLimits.marginElo).nullable(),
  });

export type ComparisonRequest = z.infer<typeof comparisonRequestSchema>;

export interface ComparisonRecord {
  readonly id: number;
  readonly createdAt: number;
  readonly plan: ComparisonPlan;
  readonly matchesPlayed: number;
  /** Null until it is finished. */
  readonly verdict: Verdict | null;
  readonly isArchived: boolean;
}

export interface ComparisonDetail extends ComparisonRecord {
  readonly report: ComparisonReport;
  /** The first time that each version crashed or ran out of time, or else failed as it always does. */
  readonly failures: readonly {
    readonly side: Side;
    readonly matchId: number;
    readonly player: PlayerResult;
  }[];
}

export const labOperations = {
  createComparison: takes(comparisonRequestSchema).gives<number>(),
  /** Newest first. */
  listComparisons: takes(byGame).gives<ComparisonRecord[]>(),
  getComparison: takes(byId).gives<ComparisonDetail>(),
  /** Starts or resumes it. Answers when it is finished or cancelled. */
  runComparison: takes(byId).gives<void>(),
  /** Raises a finished comparison to `blocks` in all. It then has to be run again. */
  extendComparison: takes(byId.extend({ blocks: z.int().min(1) })).gives<void>(),
  archiveComparison: takes(byId.extend({ isArchived: z.boolean() })).gives<void>(),

  getLadder: takes(
    byGame.extend({
      versions: z.enum(versionChoices),
      counted: z.array(z.enum(matchKinds)).readonly(),
    }),
  ).gives<Ladder>(),
  /** Plays pairs of matches with the seats swapped. Answers at the end, with the bots that could not play, or null if stopped. */
  playLadder: takes(
    byGame.extend({
      pairs: z
        .int()
        .min(1)
        .max(labLimits.matches / 2),
    }),
  ).gives<LeftOut[] | null>(),

  listFollowedSources: takes(nothing).gives<FollowedSource[]>(),
  /** Makes an entry follow a file or a folder. Null stops that. */
  followSource: takes(byId.extend({ path: z.string().min(1).nullable() })).gives<void>(),
};
