import { z } from 'zod';
import { type Language, languageSchema } from '../languages';
import type { EntryRecord } from '../records/entries';
import { byGame, byId, nothing, takes } from './operation';

export const entryOperations = {
  /** In order of submission, archived ones included. */
  listEntries: takes(nothing).gives<EntryRecord[]>(),
  addHouseBots: takes(byGame).gives<EntryRecord[]>(),
  archiveEntry: takes(byId.extend({ isArchived: z.boolean() })).gives<void>(),
  listStarters: takes(byGame).gives<Language[]>(),
  /** Asks where to save a starter bot. Null when that is dismissed. */
  saveStarter: takes(byGame.extend({ language: languageSchema })).gives<string | null>(),
};
