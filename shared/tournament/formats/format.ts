import type { Game } from '../../games/game';
import type { Draw } from '../plan';

export interface FormatOptions {
  /** Matches per tie. Each format says what that means. */
  readonly bestOf: number;
}

export interface Format {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  /** What `FormatOptions.bestOf` counts, for whoever chooses it. */
  readonly bestOfMeaning: string;
  /** Why this game and this many entries cannot be played in this format, or null if they can. */
  objection(game: Game, entryCount: number): string | null;
  /** Lays out the ties for entrant ids given in seeding order. */
  draw(game: Game, entrants: readonly number[], options: FormatOptions): Draw;
}
