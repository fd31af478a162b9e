import { z } from 'zod';
import { languageSchema } from '../languages';
import type {
  FileSummary,
  FileText,
  Obstacle,
  VersionRecord,
  VersionReview,
  VersionStatus,
} from '../records/entries';
import { idSchema } from '../records/id';
import { type ListedRefusal, listedRefusalSchema } from '../records/refusals';
import { type BotLimits, botLimitsSchema, type SandboxRecord } from '../records/runtimes';
import { byGame, byId, nothing, takes } from './operation';

// What the organiser sees of a bot before it competes.

const byVersion = z.object({ versionId: idSchema });
const byVersionsAndPack = z.object({
  versionIds: z.array(idSchema),
  packHash: z.string().optional(),
});

export const reviewOperations = {
  /** Newest first. */
  listRefusals: takes(byGame).gives<ListedRefusal[]>(),
  dismissRefusals: takes(byGame.extend({ ids: z.array(z.string()) })).gives<void>(),
  /** Undoes a dismissal. */
  relistRefusals: takes(byGame.extend({ refusals: z.array(listedRefusalSchema) })).gives<void>(),
  /** By version id. */
  listStatuses: takes(nothing).gives<Record<number, VersionStatus>>(),
  /** An entry's versions, newest first. */
  listVersions: takes(byId).gives<VersionReview[]>(),
  getVersion: takes(byVersion).gives<VersionRecord>(),
  listFiles: takes(byVersion).gives<FileSummary[]>(),
  readFile: takes(byVersion.extend({ path: z.string() })).gives<FileText>(),
  retryTrial: takes(byVersion).gives<void>(),
  /** And their game's pack: the version with this hash, or else the newest. */
  checkVersions: takes(byVersionsAndPack).gives<Obstacle[]>(),
  /** Lets them be built and run without a sandbox. */
  approveVersions: takes(byVersionsAndPack).gives<void>(),
  /** Leaves out the languages that are not installed. */
  listSandboxes: takes(z.object({ languages: z.array(languageSchema) })).gives<SandboxRecord[]>(),
  getBotLimits: takes(nothing).gives<BotLimits>(),
  setBotLimits: takes(botLimitsSchema).gives<void>(),
};
