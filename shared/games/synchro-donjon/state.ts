import type { offsets } from './tiles';

const fullScore = 150;
export const turnCap = 500;
export const damagePerWound = 10;

export type Action = keyof typeof offsets | 'attack' | 'wait';

export interface SynchroState {
  readonly boardCount: number;
  readonly randomState: number;
  /** The board in play, or the last that was. */
  readonly dungeon: Dungeon;
  /** One for each board that has ended, however it did. */
  readonly results: readonly BoardResult[];
  /** Over the whole run, with the one that the bot is being asked for. */
  readonly turnsBegun: number;
  /** Null before the first, and when the bot has stopped. */
  readonly lastTurn: Turn | null;
  readonly isOver: boolean;
}

export interface Dungeon {
  /** From 0. */
  readonly index: number;
  readonly tiles: readonly number[];
  /** Their cells. */
  readonly heroes: readonly number[];
  readonly turns: number;
  readonly damage: number;
}

export interface Turn {
  readonly action: Action;
  /** As the turn left it, even if the next board has since taken its place. */
  readonly dungeon: Dungeon;
  readonly incidents: readonly Incident[];
}

export type Incident =
  | {
      readonly kind: 'exit' | 'spiked' | 'bitten' | 'slain' | 'sprung' | 'blast';
      readonly hero: number;
      readonly cell: number;
    }
  | { readonly kind: 'appeared'; readonly cell: number; readonly tile: number };

export interface BoardResult {
  readonly turns: number;
  readonly damage: number;
  readonly isSolved: boolean;
  /** What it adds to the run, so never negative. */
  readonly score: number;
}

export function pointsLeft({ turns, damage }: Dungeon): number {
  return Math.max(0, fullScore - turns - damage);
}
