import type { Game } from './game';
import type { Settings } from './settings';

/**
 * One version of a game's rules, as a pure object. States are plain data and are never changed in
 * place, so any of them can be kept as a keyframe. Seats are numbered from 0.
 */
export interface Rules<State = unknown> {
  /** The game as it was described while these were its rules. */
  readonly game: Game;
  /** Throws an `InputError` when the parts of the setup do not fit together. */
  start(setup: Setup): State;
  /** What happened before any reply. */
  readonly openingEvents?: readonly GameEvent[];
  /** The seats that must answer before the game can go on. None, once it is over. */
  waitingOn(state: State): readonly number[];
  /** For a game that may go on with nobody to answer. */
  isOver?(state: State): boolean;
  /** `index` is the seat's place in `waitingOn`, where it may stand more than once. */
  prompt(state: State, seat: number, index: number): Prompt;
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

/** Everything that a bot is given for one reply. */
export interface Prompt {
  readonly args?: readonly string[];
  /** Written to the bot's working folder first, by name. */
  readonly files?: Readonly<Record<string, string>>;
  readonly stdin?: string;
  /** For a kept-alive bot, in place of the protocol's length. With 0, the input is only sent. */
  readonly lines?: number;
  /** In place of a number of lines: the reply runs up to a line equal to this, which is left out. */
  readonly until?: string;
  /** For a kept-alive bot, in place of the protocol's limit. The organiser's limit comes first. */
  readonly timeLimitMs?: number;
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
  /** A sentence in which `{0}` to `{7}` stand for the names in those seats. */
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
