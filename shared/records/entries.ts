import type { Language } from '../languages';
import type { MainChoice } from './main-choice';

export interface VersionRecord {
  readonly id: number;
  readonly entryId: number;
  /** From 1, within its entry. */
  readonly number: number;
  readonly hash: string;
  readonly language: Language;
  readonly mainFile: string;
  readonly createdAt: number;
}

export interface EntryRecord {
  readonly id: number;
  readonly game: string;
  readonly name: string;
  readonly author: string;
  /** House bots say how they play. */
  readonly description: string;
  readonly isHouse: boolean;
  readonly isArchived: boolean;
  /** The version that plays from now on. */
  readonly current: VersionRecord;
  readonly versionCount: number;
}

export interface ImportReport {
  readonly added: readonly { readonly entry: EntryRecord; readonly change: VersionChange }[];
  /** A message for each thing that could not be added, naming it. */
  readonly refused: readonly string[];
}

export type VersionChange = 'new-entry' | 'new-version' | 'unchanged';

/** Something that stands in the way of playing, found before the first match. */
export interface Obstacle {
  readonly message: string;
  /** The entries that it keeps out. The rest could play without them. */
  readonly entries: readonly { readonly id: number; readonly name: string }[];
  /** Present when approving these would remove it. */
  readonly versionsToApprove?: readonly number[];
}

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
  readonly choice: MainChoice | null;
}

export interface FileText {
  /** Null for a binary file. */
  readonly text: string | null;
  /** Only the start of a huge file is given. */
  readonly isCut: boolean;
}

export interface FollowedSource {
  readonly entryId: number;
  readonly path: string;
  /** Why the latest save made no version. */
  readonly problem: string | null;
}
