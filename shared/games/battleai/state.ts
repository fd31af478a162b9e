import type { Cell, Grid } from '../../maps/grid';
import type { Order } from './orders';
import type { Piece } from './squares';

export const lastTurn = 20;

export interface Collision extends Cell {
  /** Everything that met there, and was lost. */
  readonly pieces: readonly Piece[];
}

export interface BattleState {
  readonly board: Grid;
  /** By seat. */
  readonly material: readonly number[];
  readonly turnsPlayed: number;
  /** The seats that failed to answer, which ends the match. */
  readonly forfeits: readonly number[];
  /** What led here, for the board to act out: an order for each seat, or none if no turn did. */
  readonly orders: readonly Order[];
  readonly collisions: readonly Collision[];
}
