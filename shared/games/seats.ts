import type { Game } from './game';

/** The seats of a match that sets one bot against another: two, or as near as the game allows. */
export function seatsInDuel({ seats }: Game): number {
  return Math.min(Math.max(seats.min, 2), seats.max);
}
