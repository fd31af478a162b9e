import { z } from 'zod';
import { type Language, languageSchema } from '../languages';
import type { EntryRecord, SavedVersion, VersionRecord } from '../records/entries';
import { idSchema } from '../records/id';
import { versionWordsSchema } from '../records/version-labels';
import { byGame, byId, nothing, takes } from './operation';

export interface RulesPage {
  /** Markdown. */
  readonly text: string;
  /** The only pictures that it may show: by path, each as a `data:` address. */
  readonly pictures: Readonly<Record<string, string>>;
}

export const entryOperations = {
  /** In order of submission, archived ones included. */
  listEntries: takes(nothing).gives<EntryRecord[]>(),
  /** Those that come with the game, whether or not the library has them. */
  listHouseBots: takes(byGame).gives<Pick<EntryRecord, 'name' | 'author' | 'description'>[]>(),
  addHouseBots: takes(byGame).gives<EntryRecord[]>(),
  archiveEntry: takes(byId.extend({ isArchived: z.boolean() })).gives<void>(),
  /** The paths hold one bot between them. */
  addVersion: takes(
    byId.extend({ paths: z.array(z.string().min(1)).min(1) }),
  ).gives<SavedVersion>(),
  /** Gives the version that was current before. */
  makeVersionCurrent: takes(z.object({ versionId: idSchema })).gives<VersionRecord>(),
  labelVersion: takes(versionWordsSchema.extend({ versionId: idSchema })).gives<void>(),
  getRules: takes(byGame).gives<RulesPage | null>(),
  listStarters: takes(byGame).gives<Language[]>(),
  /** Asks where to save a starter bot. Null when that is dismissed. */
  saveStarter: takes(byGame.extend({ language: languageSchema })).gives<string | null>(),
};
