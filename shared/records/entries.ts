import type { Language } from '../languages';

export interface VersionRecord {
  readonly id: number;
  readonly entryId: number;
  /** From 1, within its entry. */
  readonly number: number;
  readonly hash: string;
  readonly language: Language;
  readonly mainFile: string;
  readonly createdAt: number;
  /** A short name, which no other version of the entry has. Empty if it has none. */
  readonly label: string;
  readonly note: string;
}

export interface EntryRecord {
  readonly id: number;
  readonly game: string;
  readonly name: string;
  /** Its person's name, or empty if it has none. */
  readonly author: string;
  readonly personId: number | null;
  /** House bots say how they play. */
  readonly description: string;
  readonly isHouse: boolean;
  readonly isArchived: boolean;
  /** The version that plays from now on: the newest, unless an earlier one was chosen since. */
  readonly current: VersionRecord;
  readonly versionCount: number;
}

export interface ImportReport {
  readonly added: readonly SavedVersion[];
  /** A message for each thing that could not be added, naming it. */
  readonly refused: readonly string[];
}

export type VersionChange = 'new-entry' | 'new-version' | 'unchanged';

export interface SavedVersion {
  readonly entry: EntryRecord;
  /** The one with the files that were handed in, which may not be the current one. */
  readonly version: VersionRecord;
  /** `older-version`: the entry had these files already, in a version that is not current. */
  readonly change: VersionChange | 'older-version';
}

/** Something that stands in the way of playing, found before the first match. */
export interface Obstacle {
  readonly message: string;
  /** The entries that it keeps out. The rest could play without them. */
  readonly entries: readonly { readonly id: number; readonly name: string }[];
  /** Present when approving these would remove it. */
  readonly versionsToApprove?: readonly number[];
  /** Present when it is the game that needs approval. Nobody could play without that. */
  readonly packToApprove?: { readonly name: string; readonly hash: string };
}

export type VersionStatus =
  'no-runtime' | 'no-referee' | 'unapproved' | 'untried' | 'ready' | 'failed';

/** Why a version failed its trial. */
export interface TrialFault {
  readonly reason: string;
  /** What the compiler or the bot itself said. */
  readonly output: string;
  readonly fix: string;
  /** The version of the pack whose referee kept the trial from being played. No bot is to blame. */
  readonly stoppedByPack?: string;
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

export interface FollowedSource {
  readonly entryId: number;
  readonly path: string;
  /** Why the latest save could not be read. */
  readonly problem: string | null;
  /** The older version whose files the source has gone back to. */
  readonly sameAsId?: number | null;
}
