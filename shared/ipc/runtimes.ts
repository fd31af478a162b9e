import { z } from 'zod';
import {
  type AddedLanguage,
  type LanguageDescription,
  languageFormSchema,
  type LanguageProblems,
  languageSchema,
} from '../languages';
import type { RuntimeRecord } from '../records/runtimes';
import { nothing, takes } from './operation';

export const runtimeOperations = {
  /** Installed or not. Unlike `listRuntimes`, it runs nothing, and so answers at once. */
  listLanguages: takes(nothing).gives<LanguageDescription[]>(),
  listRuntimes: takes(z.object({ searchAgain: z.boolean() })).gives<RuntimeRecord[]>(),
  /** Rejects a path that does not run. Null goes back to searching. */
  chooseRuntime: takes(
    z.object({ language: languageSchema, path: z.string().min(1).nullable() }),
  ).gives<void>(),
  listAddedLanguages: takes(nothing).gives<AddedLanguage[]>(),
  /** Adds a language, or changes the one that `id` names. Null means that it was saved. */
  saveLanguage: takes(
    z.object({ id: languageSchema.nullable(), form: languageFormSchema }),
  ).gives<LanguageProblems | null>(),
  removeLanguage: takes(z.object({ id: languageSchema })).gives<void>(),
};
