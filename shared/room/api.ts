// Every answer and event that the entrant's page gets. Times are milliseconds since 1970.
import type { Game } from '../games/game';
import type { Settings } from '../games/settings';
import type { Language, LanguageDescription } from '../languages';
import type { FileText } from '../records/entries';
import type { Status } from '../records/result';
import type { PlanAndLog } from '../tournament/followed-tournament';

/** Hand-ins are taken only while it is `open`. It is `over` once the show has reached its podium. */
export type Phase = 'open' | 'frozen' | 'finals' | 'over';

/** What is the same for everyone, and changes during the night. */
export interface RoomState {
  readonly name: string;
  readonly phase: Phase;
  readonly deadline: number | null;
  /** By the room's clock, which a countdown should follow: a phone's own may be wrong. */
  readonly now: number;
  readonly announcement: { readonly text: string; readonly at: number } | null;
  /** Why matches are not being played, or null. No bot is to blame. */
  readonly pause: string | null;
  readonly peopleCount: number;
}

/** What it takes to write a bot. */
export interface RoomGuide {
  readonly game: Game;
  /** Markdown, and its pictures by path as `data:` addresses. Null for a pack that has none. */
  readonly rules: {
    readonly text: string;
    readonly pictures: Readonly<Record<string, string>>;
  } | null;
  readonly settings: Settings;
  /** Null keeps the game's own limit. */
  readonly timeLimitMs: number | null;
  readonly maps: readonly { readonly name: string; readonly text: string }[];
  /** Those that the room's computer runs. */
  readonly languages: readonly LanguageDescription[];
  /** For each of those languages that the game has one in. */
  readonly starters: readonly SourceText[];
}

/** A starter, or one of a person's own versions. */
export interface SourceText {
  readonly language: Language;
  readonly mainFile: string;
  readonly files: readonly (FileText & { readonly path: string })[];
}

export type HandInStatus = 'waiting' | 'needs-approval' | 'ready' | 'failed';

export interface OwnVersion {
  /** From 1, within the room. */
  readonly version: number;
  readonly status: HandInStatus;
  /** Why it failed: a line of reason, and then whatever the compiler or the bot said. */
  readonly problem: string | null;
  /** What most often mends that problem. */
  readonly fix: string | null;
  /** A newer hand-in took its place in the queue. It counts as `failed`, and was never tried. */
  readonly isReplaced: boolean;
  readonly language: Language;
  readonly mainFile: string;
  readonly handedInAt: number;
}

export interface MatchSummary {
  readonly id: number;
  readonly kind: 'practice' | 'ladder' | 'finals';
  readonly playedAt: number;
  /** The person's own version that played. */
  readonly version: number;
  readonly seats: readonly {
    readonly name: string;
    readonly isOwn: boolean;
    readonly rank: number;
    readonly score: number;
    readonly status: Status;
  }[];
}

/** `GET /api/me`. Lists are newest first. */
export interface Me {
  readonly name: string;
  readonly versions: readonly OwnVersion[];
  /** The version that plays on the ladder and in the finals. Null until one works. */
  readonly currentVersion: number | null;
  /** The newest `roomLimits.listedMatches` of them. */
  readonly matches: readonly MatchSummary[];
  /** A practice match of theirs is waiting or being played. */
  readonly isPractising: boolean;
}

export interface LadderRow {
  readonly name: string;
  /** With the name, it makes the avatar. A person is their own. */
  readonly author: string;
  /** Equal ratings share one. */
  readonly rank: number;
  readonly rating: number;
  /** The current version's ladder matches. */
  readonly matches: number;
  readonly isHouse: boolean;
  /** Null for a house bot. */
  readonly version: number | null;
  readonly language: Language;
}

/** `GET /api/ladder`. Best first, and without those who have no working version. */
export interface LadderTable {
  readonly rows: readonly LadderRow[];
  /** Every version has its matches, or there is nobody to play against. */
  readonly isResting: boolean;
}

export interface PracticeRequest {
  /** A name on the ladder. Left out, it is the first house bot. */
  readonly opponent?: string | undefined;
  /** One of the person's own that works. Left out, it is the current one. */
  readonly version?: number | undefined;
}

/** The finals as far as the projector has revealed them: `new Bracket(plan, log)`. */
export interface RevealedFinals extends PlanAndLog {
  readonly name: string;
}

/** Names an answer that a page should fetch again: `RoomState`, `Me`, and so on. */
export type PageTopic = 'room' | 'me' | 'ladder' | 'finals';

/** The data of one server-sent event. */
export interface PageEvent {
  readonly topics: readonly PageTopic[];
}
