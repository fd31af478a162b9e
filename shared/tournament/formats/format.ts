import { z } from 'zod';
import type { Game } from '../../games/game';
import { limits } from '../../limits';
import type { Draw, Plan } from '../plan';

export const maxSwissRounds = 30;

export const formatOptionsSchema = z.object({
  /** Matches per tie. Each format says what that means. */
  bestOf: z.int().min(1).max(limits.bestOf),
  /** Entrants in a heat or a group. */
  heatSize: z.int().min(2).max(limits.tournamentEntries).optional(),
  /** How many go on from a heat or a group. */
  advance: z.int().min(1).max(limits.tournamentEntries).optional(),
  thirdPlace: z.boolean().optional(),
  swissRounds: z.int().min(1).max(maxSwissRounds).optional(),
  /** Keeps the top seeds apart, where heats would otherwise be filled in order. */
  spreadSeeds: z.boolean().optional(),
});

/** Each format has a default for whatever is left out. */
export type FormatOptions = Readonly<z.infer<typeof formatOptionsSchema>>;

export type FormatChoice = Exclude<keyof FormatOptions, 'bestOf'>;

export interface Format {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  /** What `FormatOptions.bestOf` counts, for whoever chooses it. */
  readonly bestOfMeaning: string;
  /** The other options that it takes notice of. */
  readonly choices: readonly FormatChoice[];
  /** Why this game and this many entries cannot be played in this format, or null if they can. */
  objection(game: Game, entryCount: number, options: FormatOptions): string | null;
  /**
   * Lays out the ties for entrant ids given in seeding order. With `mostTies` it is a sketch, in
   * which a long round robin has ties only in its first rounds.
   */
  draw(game: Game, entrants: readonly number[], options: FormatOptions, mostTies?: number): Draw;
  /** For a format whose entrants start in one tie each: the most that a tie can hold. */
  seatsInTie?(game: Game, options: FormatOptions): number;
  /** Fits a latecomer in where no seat is free. Null, like leaving this out, draws everything again. */
  admit?(plan: Plan, latecomer: number, soFar: { readonly hasPairedRound: boolean }): Draw | null;
}

/** The id of the format that suits a game best. */
export function usualFormatOf({ seats }: Game): string {
  if (seats.max === 1) return 'leaderboard';
  return seats.max === 2 ? 'single' : 'heats';
}

export const tieMeaning =
  'Matches in each tie (a box of the bracket). The bots change seats between matches.';
