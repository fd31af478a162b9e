import { itemAt } from '@shared/collections';

export interface SeatStyle {
  /** As people count: seat 0 is 1. */
  readonly number: number;
  readonly color: string;
  readonly shape: 'circle' | 'square' | 'shield' | 'diamond';
  /** The shape as path data for SVG or `Path2D`, within 1 of the origin. */
  readonly outline: string;
}

/** Text on any seat's colour. */
export const seatInk = '#0b1020';

// Four of Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
const styles: readonly Omit<SeatStyle, 'number'>[] = [
  {
    color: '#56b4e9',
    shape: 'circle',
    outline: 'M0 -.92A.92 .92 0 1 1 0 .92A.92 .92 0 1 1 0 -.92Z',
  },
  {
    color: '#e69f00',
    shape: 'square',
    outline:
      'M-.64 -.82H.64Q.82 -.82 .82 -.64V.64Q.82 .82 .64 .82H-.64Q-.82 .82 -.82 .64V-.64Q-.82 -.82 -.64 -.82Z',
  },
  {
    color: '#009e73',
    shape: 'shield',
    outline: 'M-.92 -.8H.92Q.88 .4 0 1Q-.88 .4 -.92 -.8Z',
  },
  {
    color: '#cc79a7',
    shape: 'diamond',
    outline:
      'M-.16 -.94Q0 -1.06 .16 -.94L.94 -.16Q1.06 0 .94 .16L.16 .94Q0 1.06 -.16 .94L-.94 .16Q-1.06 0 -.94 -.16Z',
  },
];

/** Colour never stands alone: wherever it is used, so is the number or the shape. */
export function seatStyle(seat: number): SeatStyle {
  return { number: seat + 1, ...itemAt(styles, seat) };
}
