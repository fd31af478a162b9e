import { z } from 'zod';
import type { ComparisonPlan } from '../lab/plan';
import type { ComparisonReport } from '../lab/report';
import type { Verdict } from '../lab/verdict';
import type { FollowedSource } from '../records/entries';
import { idSchema } from '../records/id';
import type { Rating } from '../stats/ratings';
import { byGame, byId, nothing, takes } from './operation';
import { matchRequestSchema } from './requests';

export const labLimits = { matches: 20_000, field: 32, marginElo: 400 } as const;
export const standardMarginElo = 50;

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
}

export interface Rung extends Omit<Rating, 'player'> {
  readonly entryId: number;
  /** Null where all of an entry's versions are rated as one. */
  readonly versionNumber: number | null;
}

export const labOperations = {
  createComparison: takes(comparisonRequestSchema).gives<number>(),
  /** Newest first. */
  listComparisons: takes(byGame).gives<ComparisonRecord[]>(),
  getComparison: takes(byId).gives<ComparisonDetail>(),
  /** Starts or resumes it. Answers when it is finished or cancelled. */
  runComparison: takes(byId).gives<void>(),
  archiveComparison: takes(byId.extend({ isArchived: z.boolean() })).gives<void>(),

  /** Best first. */
  getLadder: takes(byGame.extend({ isByVersion: z.boolean() })).gives<Rung[]>(),
  /** Plays pairs of matches with the seats swapped. Answers when they are over or cancelled. */
  playLadder: takes(
    byGame.extend({
      pairs: z
        .int()
        .min(1)
        .max(labLimits.matches / 2),
    }),
  ).gives<void>(),

  listFollowedSources: takes(nothing).gives<FollowedSource[]>(),
  /** Makes an entry follow a file or a folder. Null stops that. */
  followSource: takes(byId.extend({ path: z.string().min(1).nullable() })).gives<void>(),
};
