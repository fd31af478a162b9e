import { z } from 'zod';
import type { Assessment } from '../grading/assessment';
import type { Grading, TitleDecision } from '../grading/grading';
import { givenMarkSchema } from '../grading/grounds';
import { classListChoiceSchema, type ClassListReading } from '../grading/class-list';
import type { AlikePair } from '../grading/likeness';
import type { Attendance } from '../grading/roll-call';
import { schemeSchema } from '../grading/scheme';
import { handInSchema } from '../records/hand-in';
import { idSchema } from '../records/id';
import { previewedSchema, type ProposedSubmission } from './import';
import { byId, nothing, takes } from './operation';
import { tournamentRequestSchema } from './requests';

const path = z.string().min(1);

const gradingRequestSchema = tournamentRequestSchema
  .pick({ game: true, seed: true, settings: true, timeLimitMs: true, mapVersionIds: true })
  .extend({
    /** Empty names it after the folder or zip. */
    name: z.string().trim().max(200),
    /** The folder or zip that holds everyone's. */
    entries: path,
    /** A bot on disk, or a version in the library. Null takes the game's own choice. */
    reference: z.union([path, idSchema]).nullable(),
    classList: classListChoiceSchema.nullable(),
    /** Null chooses one to suit the game and the size of the class. */
    format: z.string().nullable(),
    scheme: schemeSchema,
  });

/** What the teacher can change without anything being played again. */
const gradingChangeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('scheme'), scheme: schemeSchema }),
  classListChoiceSchema.extend({ kind: z.literal('class-list') }),
  /** Giving a mark again confirms it. One that has its grounds is put back as it was, for undo. */
  z.object({ kind: z.literal('mark'), groupId: idSchema, mark: givenMarkSchema.nullable() }),
  z.object({ kind: z.literal('title'), championIds: z.array(idSchema) }),
  z.object({
    kind: z.literal('claim'),
    student: z.string(),
    groupId: z.union([idSchema, z.enum(['nothing', 'automatic'])]),
  }),
]);

const submissions = z.array(previewedSchema).min(1).readonly();

const classListPreviewSchema = z.object({
  choice: classListChoiceSchema,
  /** The submissions to match it against, or the folder or zip that holds them. */
  handIns: z.union([
    z
      .array(z.object({ name: z.string(), author: z.string(), handIn: handInSchema.optional() }))
      .readonly(),
    path,
  ]),
});

export type GradingRequest = z.infer<typeof gradingRequestSchema>;
export type GradingChange = z.infer<typeof gradingChangeSchema>;

export interface GradingRecord {
  readonly id: number;
  readonly name: string;
  readonly game: string;
  readonly createdAt: number;
  readonly groupCount: number;
  readonly isArchived: boolean;
}

export interface GradingProgress {
  readonly stage: 'reference' | 'tournament' | 'finished';
  readonly played: number;
  /** An estimate, as a tournament's ties may end early or go to sudden death. */
  readonly total: number;
  readonly remainingMs: number;
}

/** A title that no match decided. */
export interface ContestedTitle {
  /** Those who are level in first place, and their versions. */
  readonly groupIds: readonly number[];
  readonly among: readonly number[];
  /** Null until the teacher has made it. */
  readonly decision: TitleDecision | null;
}

export interface GradingReport {
  readonly id: number;
  readonly grading: Grading;
  readonly assessments: readonly Assessment[];
  /** Empty without a class list. */
  readonly roll: readonly Attendance[];
  readonly title: ContestedTitle | null;
  readonly progress: GradingProgress;
  /** For each group that does not play its entry's current version, a sentence that says so. */
  readonly olderVersions: readonly { readonly groupId: number; readonly note: string }[];
}

export const gradingOperations = {
  /** Newest first, archived ones included. */
  listGradings: takes(nothing).gives<GradingRecord[]>(),
  /** As `previewPaths`: of a class, or with an id, of what comes after that grading has begun. */
  previewHandIns: takes(z.object({ id: idSchema.nullable(), path })).gives<ProposedSubmission[]>(),
  /** Saves the submissions, and plays nothing yet. Null if `cancelJob` stopped it. */
  createGrading: takes(gradingRequestSchema.extend({ submissions })).gives<number | null>(),
  /** Saves nothing. */
  previewClassList: takes(classListPreviewSchema).gives<ClassListReading>(),
  getGrading: takes(byId).gives<GradingReport>(),
  /** Starts or resumes it. Answers when it is finished or stopped. */
  runGrading: takes(byId).gives<void>(),
  changeGrading: takes(byId.extend({ change: gradingChangeSchema })).gives<void>(),
  /** For a grading that is not running. With no submission, the same files play again. */
  redoGroup: takes(
    byId.extend({ groupId: idSchema, submission: previewedSchema.nullable() }),
  ).gives<void>(),
  addLateGroups: takes(byId.extend({ submissions })).gives<void>(),
  archiveGrading: takes(byId.extend({ isArchived: z.boolean() })).gives<void>(),
  listAlikeSources: takes(byId).gives<AlikePair[]>(),
  /** Asks where to save, and answers with the path. Null when that is dismissed. */
  exportMarks: takes(byId).gives<string | null>(),
};
