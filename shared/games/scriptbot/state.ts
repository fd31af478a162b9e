import type { Cell, Grid } from '../../maps/grid';
import type { Direction } from './commands';

export const fullHp = 10;

export interface Bot extends Cell {
  /** 0 once dead. A dead bot keeps the cell where it fell. */
  readonly hp: number;
  readonly damageDealt: number;
  readonly damageTaken: number;
  readonly timeouts: number;
  /** 1 for the first bot to die, and so on. Null while it lives. */
  readonly deathNumber: number | null;
}

export interface Turn {
  readonly seat: number;
  readonly energy: number;
  readonly calls: number;
}

/** What the last call did, for the board to act out. */
export interface Action {
  readonly seat: number;
  readonly kind: 'move' | 'push' | 'attack' | 'pass' | 'fault';
  readonly direction: Direction | null;
  /** The seat that was pushed or hit. */
  readonly target: number | null;
  readonly steps: number;
}

export interface ScriptbotState {
  /** Walls, floor and traps, with no starts on it. */
  readonly terrain: Grid;
  readonly bots: readonly Bot[];
  /** Seats, in the order that they take their turns. */
  readonly order: readonly number[];
  readonly round: number;
  readonly lastRound: number;
  /** Null once the match is over. */
  readonly turn: Turn | null;
  readonly lastAction: Action | null;
}

export function isAlive(bot: Bot): boolean {
  return bot.hp > 0;
}
