import { z } from 'zod';
import { type Language, languageSchema } from '../languages';
import type { ImportReport } from '../records/entries';
import { type HandIn, handInSchema } from '../records/hand-in';
import { idSchema } from '../records/id';
import { refusalSchema } from '../records/refusals';
import { choiceGrounds, type MainChoice } from '../records/main-choice';
import { byGame, nothing, takes } from './operation';

/** A file that the main process holds until the import is saved or discarded. */
export interface HeldFile {
  readonly id: number;
  readonly path: string;
  readonly size: number;
}

/** What some files amount to: a bot, or else a problem. */
export interface Reading {
  readonly files: readonly HeldFile[];
  readonly language: Language | null;
  readonly mainFile: string | null;
  readonly choice: MainChoice | null;
  /** The hash of the version that they would become. */
  readonly hash: string | null;
  readonly problem: string | null;
}

export interface ProposedSubmission extends Reading {
  /** Where it was found. */
  readonly origin: string;
  readonly name: string;
  readonly author: string;
  readonly handIn?: HandIn;
}

export const maxNameLength = 255;

/** Held files to be read as one bot. What is null is worked out. */
export const selectionSchema = z.object({
  name: z.string(),
  files: z.array(z.object({ id: idSchema, path: z.string() })).readonly(),
  mainFile: z.string().nullable(),
  language: languageSchema.nullable(),
  /** Of several programs, the main file is worked out again unless a person chose it. */
  choice: z.object({ by: z.enum(choiceGrounds) }).nullish(),
});

const confirmedSubmissionSchema = selectionSchema.extend({
  name: z.string().trim().min(1).max(maxNameLength),
  author: z.string().trim().max(maxNameLength),
  handIn: handInSchema.optional(),
});

/** A row of the preview, whether or not it is a bot. */
export const previewedSchema = confirmedSubmissionSchema.extend({
  origin: z.string(),
  problem: z.string().nullable(),
});

export type Previewed = z.infer<typeof previewedSchema>;
export type Selection = z.infer<typeof selectionSchema>;

export const importOperations = {
  /** Finds the submissions in files, folders and zips, and holds their files unsaved. */
  previewPaths: takes(z.object({ paths: z.array(z.string().min(1)) })).gives<
    ProposedSubmission[]
  >(),
  previewCode: takes(z.object({ code: z.string() })).gives<ProposedSubmission[]>(),
  reviewSelection: takes(selectionSchema).gives<Reading>(),
  /** Saves all or none, in the order given, and lists the refused ones. */
  saveImport: takes(
    byGame.extend({ submissions: z.array(previewedSchema), refused: z.array(refusalSchema) }),
  ).gives<ImportReport['added']>(),
  /** Stops any reading, and lets go of the held files. */
  discardImport: takes(nothing).gives<void>(),
};
