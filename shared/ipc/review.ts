import type { Language } from '../languages';
import type { VersionRecord } from './records';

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
