import { createContext, use } from 'react';
import { type SeatStyle, styleIn } from './seats';

/** How those in one match look, for its board and every badge inside. Keep the value stable. */
export const Seating = createContext<readonly SeatStyle[]>([]);

export function useSeatStyle(seat: number): SeatStyle {
  return styleIn(use(Seating), seat);
}
