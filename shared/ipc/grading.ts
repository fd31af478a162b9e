import { z } from 'zod';
import type { Assessment } from '../grading/assessment';
import type { Grading } from '../grading/grading';
import type { AlikePair } from '../grading/likeness';
import type { Attendance } from '../grading/roll-call';
import { markSchema, schemeSchema } from '../grading/scheme';
import { idSchema } from '../records/id';
import { byId, nothing, takes } from './operation';
import { tournamentRequestSchema } from './requests';

const path = z.string().min(1);
export const maxNoteLength = 2000;
const note = z.string().trim().max(maxNoteLength);

const gradingRequestSchema = tournamentRequestSchema
  .pick({ game: true, seed: true, settings: true, timeLimitMs: true, mapVersionIds: true })
  .extend({
    /** Empty names it after the folder or zip. */
    name: z.string().trim().max(200),
    /** The folder or zip that holds everyone's. */
    entries: path,
    /** A bot on disk, or a version in the library. Null takes the game's own choice. */
    reference: z.union([path, idSchema]).nullable(),
    classList: path.nullable(),
    /** Null chooses one to suit the game and the size of the class. */
    format: z.string().nullable(),
    scheme: schemeSchema,
  });

/** What the teacher can change without anything being played again. */
const gradingChangeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('scheme'), scheme: schemeSchema }),
  z.object({ kind: z.literal('class-list'), path }),
  z.object({
    kind: z.literal('mark'),
    groupId: idSchema,
    mark: z
      .discriminatedUnion('kind', [
        z.object({ kind: z.literal('mark'), value: markSchema, note }),
        z.object({ kind: z.literal('zero'), note }),
      ])
      .nullable(),
  }),
  z.object({
    kind: z.literal('claim'),
    student: z.string(),
    groupId: z.union([idSchema, z.enum(['nothing', 'automatic'])]),
  }),
]);

const redoSchema = z.object({
  /** Null adds a late submission. */
  groupId: idSchema.nullable(),
  /** New files for it. Null plays the same ones again. */
  path: path.nullable(),
});

export type GradingRequest = z.infer<typeof gradingRequestSchema>;
export type GradingChange = z.infer<typeof gradingChangeSchema>;
export type Redo = z.infer<typeof redoSchema>;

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

export interface GradingReport {
  readonly id: number;
  readonly grading: Grading;
  readonly assessments: readonly Assessment[];
  /** Empty without a class list. */
  readonly roll: readonly Attendance[];
  readonly progress: GradingProgress;
}

export const gradingOperations = {
  /** Newest first, archived ones included. */
  listGradings: takes(nothing).gives<GradingRecord[]>(),
  /** Reads the submissions, and plays nothing yet. Null if `cancelJob` stopped it. */
  createGrading: takes(gradingRequestSchema).gives<number | null>(),
  getGrading: takes(byId).gives<GradingReport>(),
  /** Starts or resumes it. Answers when it is finished or stopped. */
  runGrading: takes(byId).gives<void>(),
  changeGrading: takes(byId.extend({ change: gradingChangeSchema })).gives<void>(),
  /** For a grading that is not running. */
  redoGroup: takes(byId.extend(redoSchema.shape)).gives<void>(),
  archiveGrading: takes(byId.extend({ isArchived: z.boolean() })).gives<void>(),
  listAlikeSources: takes(byId).gives<AlikePair[]>(),
  /** Asks where to save, and answers with the path. Null when that is dismissed. */
  exportMarks: takes(byId).gives<string | null>(),
};
