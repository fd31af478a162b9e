import { InputError } from '../input-error';
import { limits } from '../limits';
import type { MapPalette } from '../maps/palette';
import { listed, quoted } from '../words';
import { type SeedRange, signed64BitSeeds } from './seeds';
import type { SettingDefinition, Settings } from './settings';

/**
 * What a game is, as plain JSON: all that lists, forms, brackets and exports need. How it is played
 * is in its `Rules`, and how its maps are read is in its `MapFormat`.
 */
export interface Game {
  readonly id: string;
  readonly name: string;
  /** One sentence for someone choosing a game. */
  readonly summary: string;
  /** The game in three short lines, for a show's audience. Else it gets the summary and ranking. */
  readonly briefing?: readonly [string, string, string];
  /** Raised by any change that could alter how a recorded match plays out. */
  readonly rulesVersion: number;
  readonly seats: { readonly min: number; readonly max: number };
  readonly protocol: Protocol;
  readonly seeds: SeedRange;
  readonly settings: readonly SettingDefinition[];
  /** Null for a game whose world grows from the seed. */
  readonly maps: MapPalette | null;
  readonly vocabulary: Vocabulary;
  /** Keeps a new bot's trial short: settings to play it with, and the step at which it stops. */
  readonly trial: { readonly settings?: Settings; readonly maxSteps: number };
  /** Present for a game whose referee is a program, and not part of Ringside. */
  readonly pack?: Pack;
}

/** What the runner and the board need of one version of a pack. None of it is code. */
export interface Pack {
  /** Names the version, by its files. */
  readonly hash: string;
  /** Whose protocol the referee speaks. */
  readonly dialect: 'ringside' | 'codingame';
  /** By character. */
  readonly tiles: Readonly<Record<string, PackTile>>;
  /** By path in the pack, such as `art/coin.svg`: each as a `data:` address. */
  readonly pictures: Readonly<Record<string, string>>;
  /** The path of the picture on the game's card. */
  readonly cover?: string;
}

export interface PackTile {
  readonly name: string;
  readonly blank?: boolean;
  readonly solid?: boolean;
  readonly color?: string;
  readonly image?: string;
  /** The seat that starts here. */
  readonly start?: number;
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
  /** Unless a prompt asks for another length. */
  readonly linesPerReply: number;
  /** Whether a carriage return on its own ends a line, as LF and CRLF always do. */
  readonly loneCarriageReturnEndsLine: boolean;
  /** The game's own cap on a reply, if it has one. A longer reply counts as a timeout. */
  readonly maxReplyBytes?: number;
}

/** What the game calls things. */
interface Vocabulary {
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

/** There are no `choices` where a file named the game. */
export function noSuchGame(id: string, choices?: readonly string[]): InputError {
  const advice = choices ? `Choose ${listed(choices, 'or')}.` : 'A newer Ringside may have it.';
  return new InputError(`There is no game ${quoted(id)}. ${advice}`);
}

/** Stands in for a game that this Ringside lacks, so that a list with a row about it is still shown. */
export function unknownGame(id: string): Game {
  return {
    id,
    name: id,
    summary: 'This version of Ringside does not have this game.',
    rulesVersion: 1,
    seats: { min: 1, max: limits.seats },
    protocol: {
      kind: 'kept-alive',
      timeLimitMs: 1000,
      linesPerReply: 1,
      loneCarriageReturnEndsLine: false,
    },
    seeds: signed64BitSeeds,
    settings: [],
    maps: null,
    vocabulary: { turn: 'turn', score: 'Score', stats: {}, ranking: '' },
    trial: { maxSteps: 1 },
  };
}

/**
 * In memory, a plan holds its game's description. The library and files hold only the game's id,
 * and for a pack the version that the plan was made with.
 */
export type Stored<Value extends { readonly game: Game }> = Omit<Value, 'game'> & {
  readonly game: string;
  readonly packHash?: string;
};

export function stored<Value extends { readonly game: Game }>(value: Value): Stored<Value> {
  const { id, pack } = value.game;
  return { ...value, game: id, ...(pack && { packHash: pack.hash }) };
}
