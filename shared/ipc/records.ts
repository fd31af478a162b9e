import type { Language } from '../languages';
import type { MatchResult } from '../replay/result';
import type { LogEntry } from '../tournament/log';
import type { Plan } from '../tournament/plan';

// What the main process tells the window. Times are milliseconds since 1970.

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

export interface MapRecord {
  readonly id: number;
  readonly game: string;
  readonly name: string;
  readonly isBuiltIn: boolean;
  readonly isArchived: boolean;
  readonly versionId: number;
  readonly text: string;
  /** False for a draft: a map that was saved with errors in it. */
  readonly isPlayable: boolean;
}

export interface MatchRecord {
  readonly id: number;
  readonly playedAt: number;
  readonly mapName: string | null;
  readonly tournament: { readonly id: number; readonly name: string } | null;
  /** The lab's comparison that it was played for. */
  readonly comparisonId: number | null;
  /** What else it was played for, if it is not a quick match. */
  readonly purpose: 'ladder' | 'grading' | null;
  /** In seat order. */
  readonly seats: readonly {
    readonly entryId: number;
    readonly versionId: number;
    readonly name: string;
    readonly author: string;
  }[];
  /** As it was played, whatever the ruling. */
  readonly result: MatchResult;
  /** Given in lists, where its tournament no longer counts that result. */
  readonly ruling?: 'voided' | 'overruled';
}

export interface TournamentRecord {
  readonly id: number;
  readonly name: string;
  readonly game: string;
  readonly format: string;
  readonly createdAt: number;
  readonly entrantCount: number;
  /** Voided matches are not counted. */
  readonly matchCount: number;
  readonly isArchived: boolean;
  /** None until it is finished, and more than one when the title is shared. */
  readonly champions: readonly Champion[];
}

export interface Champion {
  readonly name: string;
  readonly author: string;
}

export interface TournamentDetail extends TournamentRecord {
  readonly plan: Plan;
  readonly log: readonly LogEntry[];
}

/** What a reader lacks of a tournament. Text crosses between processes far faster than objects. */
export interface TournamentTail {
  readonly record: TournamentRecord;
  /** Null when the reader has it. */
  readonly planJson: string | null;
  /** A list of log entries. */
  readonly logJson: string;
}

/** Something that stands in the way of playing, found before the first match. */
export interface Obstacle {
  readonly message: string;
  /** The entries that it keeps out. The rest could play without them. */
  readonly entries: readonly { readonly id: number; readonly name: string }[];
  /** Present when approving these would remove it. */
  readonly versionsToApprove?: readonly number[];
}

export interface RuntimeRecord {
  readonly language: Language;
  readonly found: { readonly program: string; readonly version: string } | null;
  /** The path that the user gave, which is tried first. */
  readonly chosenPath: string | null;
  /** Programs that looked right but were passed over, and why. */
  readonly rejected: readonly { readonly path: string; readonly reason: string }[];
  readonly installHint: string;
}

/** A match that is being played now. */
export interface LiveMatch {
  readonly origin:
    | { readonly kind: 'quick'; readonly jobId: string }
    | { readonly kind: 'grading'; readonly id: number }
    /** With no comparison, it is for a ladder. */
    | { readonly kind: 'lab'; readonly comparisonId: number | null }
    | {
        readonly kind: 'tournament';
        readonly id: number;
        readonly tie: string;
        readonly fixture: number;
      };
  readonly names: readonly string[];
  readonly turn: number;
  /** The seat whose reply is due, or null while bots are being built. */
  readonly waitingOn: number | null;
}

export interface Activity {
  readonly matches: readonly LiveMatch[];
  /** The tournaments that this process is running. */
  readonly tournaments: readonly number[];
  /** Why play is waiting for the disk, or null. */
  readonly storageProblem: string | null;
}

export interface ImportReport {
  readonly added: readonly { readonly entry: EntryRecord; readonly change: VersionChange }[];
  /** A message for each thing that could not be added, naming it. */
  readonly refused: readonly string[];
}

export type VersionChange = 'new-entry' | 'new-version' | 'unchanged';
