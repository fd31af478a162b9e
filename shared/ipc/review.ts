import { z } from 'zod';
import { type Language, languages } from '../languages';
import { byId, nothing, takes } from './operation';
import type { Obstacle, VersionRecord } from './records';
import { type BotLimits, botLimitsSchema, idSchema } from './requests';

// What the organiser sees of a bot before it competes.

export type VersionStatus = 'no-runtime' | 'unapproved' | 'untried' | 'ready' | 'failed';

/** Why a version failed its trial. */
export interface TrialFault {
  readonly reason: string;
  /** What the compiler or the bot itself said. */
  readonly output: string;
  readonly fix: string;
}

export interface FileSummary {
  readonly path: string;
  readonly size: number;
  readonly hash: string;
}

export interface VersionReview extends VersionRecord {
  readonly status: VersionStatus;
  readonly fault: TrialFault | null;
}

export interface FileText {
  /** Null for a binary file. */
  readonly text: string | null;
  /** Only the start of a huge file is given. */
  readonly isCut: boolean;
}

export interface SandboxRecord {
  readonly language: Language;
  /** Why its bots are not sandboxed, or null when they are. */
  readonly weakness: string | null;
}

const byVersion = z.object({ versionId: idSchema });
const byVersions = z.object({ versionIds: z.array(idSchema) });

export const reviewOperations = {
  /** By version id. */
  listStatuses: takes(nothing).gives<Record<number, VersionStatus>>(),
  /** An entry's versions, newest first. */
  listVersions: takes(byId).gives<VersionReview[]>(),
  getVersion: takes(byVersion).gives<VersionRecord>(),
  listFiles: takes(byVersion).gives<FileSummary[]>(),
  readFile: takes(byVersion.extend({ path: z.string() })).gives<FileText>(),
  retryTrial: takes(byVersion).gives<void>(),
  checkVersions: takes(byVersions).gives<Obstacle[]>(),
  /** Lets them be built and run without a sandbox. */
  approveVersions: takes(byVersions).gives<void>(),
  /** Leaves out the languages that are not installed. */
  listSandboxes: takes(z.object({ languages: z.array(z.enum(languages)) })).gives<
    SandboxRecord[]
  >(),
  getBotLimits: takes(nothing).gives<BotLimits>(),
  setBotLimits: takes(botLimitsSchema).gives<void>(),
};
