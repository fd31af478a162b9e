import type { MapFormat } from '../maps/map-format';
import type { Kits } from './kit';
import type { SeedRange } from './seeds';
import type { SettingDefinition, Settings } from './settings';

/**
 * A game's rules, as one pure object. States are plain data and are never changed in place,
 * so any of them can be kept as a keyframe. Seats are numbered from 0.
 */
export interface Game<State = unknown> {
  readonly id: string;
  readonly name: string;
  /** One sentence for someone choosing a game. */
  readonly summary: string;
  /** Raised by any change that could alter how a recorded match plays out. */
  readonly rulesVersion: number;
  readonly seats: { readonly min: number; readonly max: number };
  readonly protocol: Protocol;
  readonly kits: Kits;
  /** Matches the source of most bots for this game, and of few others. Only ever used for a hint. */
  readonly telltale: RegExp;
  readonly seeds: SeedRange;
  readonly settings: readonly SettingDefinition[];
  /** Null for a game whose world grows from the seed. */
  readonly maps: MapFormat | null;
  readonly vocabulary: Vocabulary;
  /** Keeps a new bot's trial short: settings to play it with, and the step at which it stops. */
  readonly trial: { readonly settings?: Settings; readonly maxSteps: number };

  /** Throws an `InputError` when the parts of the setup do not fit together. */
  start(setup: Setup): State;
  /** The seats that must answer before the game can go on. None, once it is over. */
  waitingOn(state: State): readonly number[];
  prompt(state: State, seat: number): Prompt;
  /** Takes a reply for each seat of `waitingOn`, in that order. Never throws, whatever they say. */
  advance(state: State, replies: readonly Reply[]): Step<State>;
  /** How many turns have begun. */
  turns(state: State): number;
  /** Where each seat stands. On the last state, this is the result. */
  standings(state: State): SeatStanding[];
}

export interface Setup {
  readonly seats: number;
  /** The map in its canonical text. */
  readonly map: string | null;
  readonly seed: string;
  readonly settings: Settings;
}

export type Protocol = PerActionProtocol | KeptAliveProtocol;

/** The bot runs once per prompt. Its reply is the first non-blank line that it prints. */
export interface PerActionProtocol {
  readonly kind: 'per-action';
  readonly timeLimitMs: number;
  /** A file that is the bot's own: empty when a match starts, and recorded when it changes. */
  readonly memoryFile: string;
}

/**
 * The bot runs for the whole match, reading prompts on stdin and answering on stdout. Lines beyond
 * a reply stay queued for the next. After a timeout or a crash it is never heard from again.
 */
export interface KeptAliveProtocol {
  readonly kind: 'kept-alive';
  readonly timeLimitMs: number;
  /** For the first reply, where the game allows that one longer. */
  readonly firstTimeLimitMs?: number;
  readonly linesPerReply: number;
  /** Whether a carriage return on its own ends a line, as LF and CRLF always do. */
  readonly loneCarriageReturnEndsLine: boolean;
  /** The game's own cap on a reply, if it has one. A longer reply counts as a timeout. */
  readonly maxReplyBytes?: number;
}

/** Everything that a bot is given for one reply. */
export interface Prompt {
  readonly args?: readonly string[];
  /** Written to the bot's working folder first, by name. */
  readonly files?: Readonly<Record<string, string>>;
  readonly stdin?: string;
}

export type Reply =
  /** Without their line endings. A reply too long to keep has no lines at all. */
  | { readonly kind: 'lines'; readonly lines: readonly string[] }
  | { readonly kind: 'timeout' }
  | { readonly kind: 'crash' };

export interface Step<State> {
  readonly state: State;
  readonly events: readonly GameEvent[];
}

/** Something that happened, for the play-by-play, the timeline and commentary. */
export interface GameEvent {
  /** The game's own word for it. `invalid` is shared: a reply that could not be read. */
  readonly kind: string;
  /** Who did it, or null when nobody did. */
  readonly seat: number | null;
  /** A sentence in which `{0}` to `{3}` stand for the names in those seats. */
  readonly text: string;
  /** `routine` is only listed; `highlight` is worth a commentator's breath; `warning` is a slip. */
  readonly weight: 'routine' | 'notable' | 'highlight' | 'warning';
}

export interface SeatStanding {
  /** 1 is best, and equals share a rank. */
  readonly rank: number;
  readonly score: number;
  readonly stats: Readonly<Record<string, number>>;
}

/** What the game calls things. */
export interface Vocabulary {
  /** What `turns` counts, in the singular. */
  readonly turn: string;
  readonly score: string;
  /** A heading for each key of `stats`. */
  readonly stats: Readonly<Record<string, string>>;
  /** By key of `stats`: the title of the show's award for the highest total. */
  readonly awards?: Readonly<Record<string, string>>;
  /** A heading for each kind of `warning` event, besides timeouts, crashes and `invalid`. */
  readonly warnings?: Readonly<Record<string, string>>;
  /** How seats are ranked, in one sentence. */
  readonly ranking: string;
}
