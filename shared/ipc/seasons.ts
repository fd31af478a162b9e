import { z } from 'zod';
import { seasonExportKindIds } from '../exports/kinds';
import { type SeasonRecord, seasonChangeSchema } from '../season/season';
import type { SeasonStanding, SeasonTable } from '../season/standings';
import { byId, nothing, takes } from './operation';

export type Season = SeasonRecord & SeasonTable;

export interface SeasonSummary extends SeasonRecord, Pick<SeasonTable, 'nights'> {
  /** Those in first place. None until a night is finished. */
  readonly leaders: readonly Pick<SeasonStanding, 'contender' | 'points'>[];
}

export const seasonOperations = {
  /** Newest first. */
  listSeasons: takes(nothing).gives<SeasonSummary[]>(),
  getSeason: takes(byId).gives<Season>(),
  /** Answers with its id. */
  makeSeason: takes(seasonChangeSchema.required({ name: true })).gives<number>(),
  changeSeason: takes(byId.extend({ change: seasonChangeSchema })).gives<void>(),
  /** Answers with what it was, from which `makeSeason` can bring it back. */
  removeSeason: takes(byId).gives<SeasonRecord>(),
  /** Asks where to save, and answers with the path. Null when dismissed. */
  exportSeason: takes(byId.extend({ kind: z.enum(seasonExportKindIds) })).gives<string | null>(),
};
