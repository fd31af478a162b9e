import { z } from 'zod';
import type { Form, Profile } from '../profile/profile';
import type { VersionRecord } from '../records/entries';
import { handInSchema } from '../records/hand-in';
import { idSchema } from '../records/id';
import type { CorrectionRecord, Destination, Label, PersonRecord } from '../records/people';
import { maxNameLength } from './import';
import { byGame, byId, nothing, takes } from './operation';

const textSchema = z.string().trim().normalize().max(maxNameLength);
const nameSchema = textSchema.min(1);
const labelSchema = z.object({
  name: z.string(),
  author: z.string(),
  personId: idSchema.nullable(),
});

const correctionSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('label-entry'),
    entryId: idSchema,
    name: nameSchema,
    /** A person's id, or a name: that of a known person, of a new one, or empty for nobody. */
    author: z.union([idSchema, textSchema]),
    /** Former labels that should no longer lead to the entry. */
    forgotten: z.array(labelSchema).readonly().optional(),
  }),
  z.object({
    kind: z.literal('edit-person'),
    personId: idSchema,
    name: nameSchema,
    /** All that they are to have. Without them, their aliases stay. */
    aliases: z
      .array(z.object({ kind: z.enum(['name', 'id']), text: nameSchema }))
      .readonly()
      .optional(),
  }),
  z.object({ kind: z.literal('merge-people'), personId: idSchema, keptId: idSchema }),
]);

export type Correction = z.infer<typeof correctionSchema>;

const creditSchema = z.object({
  name: z.string().trim().normalize(),
  author: z.string().trim().normalize(),
  handIn: handInSchema.optional(),
  /** Of the version that its files would become. */
  hash: z.string().nullable(),
});

export interface Prospect extends Destination {
  /** That entry's version with the same files, if it has one. */
  readonly sameAs: VersionRecord | null;
}

const sideSchema = byId.extend({ kind: z.enum(['person', 'entry']) });

export const peopleOperations = {
  getProfile: takes(sideSchema).gives<Profile>(),
  getForm: takes(byGame.extend({ side: sideSchema })).gives<Form>(),
  listPeople: takes(nothing).gives<PersonRecord[]>(),
  listFormerLabels: takes(byId).gives<Label[]>(),
  /** Where bots that are handed in together would be saved. */
  foreseeImport: takes(byGame.extend({ bots: z.array(creditSchema) })).gives<Prospect[]>(),
  /** Newest first. */
  listCorrections: takes(nothing).gives<CorrectionRecord[]>(),
  /** Null if it changed nothing. */
  correct: takes(correctionSchema).gives<CorrectionRecord | null>(),
  undoCorrection: takes(byId).gives<void>(),
};
