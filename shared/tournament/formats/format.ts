import type { Game } from '../../games/game';
import type { Draw, Plan } from '../plan';

/** Each format has a default for whatever is left out. */
export interface FormatOptions {
  /** Matches per tie. Each format says what that means. */
  readonly bestOf: number;
  /** Entrants in a heat or a group. */
  readonly heatSize?: number | undefined;
  /** How many go on from a heat or a group. */
  readonly advance?: number | undefined;
  readonly thirdPlace?: boolean | undefined;
  readonly swissRounds?: number | undefined;
  /** Keeps the top seeds apart, where heats would otherwise be filled in order. */
  readonly spreadSeeds?: boolean | undefined;
}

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
  admit?(plan: Plan, latecomer: number, night: NightSoFar): Draw | null;
}

export interface NightSoFar {
  readonly hasPairedRound: boolean;
}

export const tieMeaning = 'Matches in each tie, with the seats rotated.';
