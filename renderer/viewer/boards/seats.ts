import { shirtsFor } from '@shared/avatars/colours';
import { colourOf, faceOf } from '@shared/avatars/face';
import type { Shape } from '@shared/avatars/parts';
import { itemAt } from '@shared/collections';

export interface SeatStyle {
  /** As people count: seat 0 is 1. */
  readonly number: number;
  readonly color: string;
  /** The shape as path data for SVG or `Path2D`, within 1 of the origin. */
  readonly outline: string;
  /** The avatar of whoever sits there. Null for a seat alone, such as a start on a map. */
  readonly face: readonly Shape[] | null;
}

/** Text on any seat's colour. */
export const seatInk = '#0b1020';

/** Each has a silhouette of its own, with room for a digit in the middle. */
const shapes = {
  circle: 'M0 -.92A.92 .92 0 1 1 0 .92A.92 .92 0 1 1 0 -.92Z',
  square:
    'M-.64 -.82H.64Q.82 -.82 .82 -.64V.64Q.82 .82 .64 .82H-.64Q-.82 .82 -.82 .64V-.64Q-.82 -.82 -.64 -.82Z',
  shield: 'M-.92 -.8H.92Q.88 .4 0 1Q-.88 .4 -.92 -.8Z',
  diamond:
    'M-.16 -.94Q0 -1.06 .16 -.94L.94 -.16Q1.06 0 .94 .16L.16 .94Q0 1.06 -.16 .94L-.94 .16Q-1.06 0 -.94 -.16Z',
  star: 'M0 -1L.33 -.57L.87 -.5L.66 0L.87 .5L.33 .57L0 1L-.33 .57L-.87 .5L-.66 0L-.87 -.5L-.33 -.57Z',
  cross: 'M-.46 -.95H.46V-.46H.95V.46H.46V.95H-.46V.46H-.95V-.46H-.46Z',
  peak: 'M0 -1Q.7 -.4 .98 .8H-.98Q-.7 -.4 0 -1Z',
  hourglass: 'M-.88 -.86H.88L.52 0L.88 .86H-.88L-.52 0Z',
};

// After Okabe and Ito, whose colours stay apart under the common kinds of colour blindness. Their
// blue and black are lighter here, to carry dark text, and their yellow is darker, to show on white.
const styles: readonly Pick<SeatStyle, 'color' | 'outline'>[] = [
  { color: '#56b4e9', outline: shapes.circle },
  { color: '#e69f00', outline: shapes.square },
  { color: '#009e73', outline: shapes.shield },
  { color: '#cc79a7', outline: shapes.diamond },
  { color: '#ddd23a', outline: shapes.star },
  { color: '#7479f0', outline: shapes.cross },
  { color: '#d55e00', outline: shapes.peak },
  { color: '#b4b8c0', outline: shapes.hourglass },
];

/** A seat with nobody in it. Colour never stands alone: wherever it is used, so is the number or the shape. */
export function seatStyle(seat: number): SeatStyle {
  return { number: seat + 1, face: null, ...itemAt(styles, seat) };
}

/**
 * The seats of a match: each keeps its shape and number, and takes its bot's colour and face. Who
 * gives way when colours are close goes by name, so bots that swap seats do not swap colours.
 */
export function seatStylesOf(bots: readonly { name: string; author: string }[]): SeatStyle[] {
  const byName = bots
    .map(({ name, author }, seat) => ({ seat, name, author, key: `${name}\n${author}` }))
    .sort((first, second) => Number(first.key > second.key) - Number(first.key < second.key));
  const shirts = shirtsFor(byName.map(({ name, author }) => colourOf(author, name)));
  return byName
    .map(({ seat, name, author }, index) => ({
      ...seatStyle(seat),
      color: itemAt(shirts, index),
      face: faceOf(author, name),
    }))
    .sort((first, second) => first.number - second.number);
}

/** With no styles, as on a picture of a map, a seat has its own. */
export function styleIn(seating: readonly SeatStyle[], seat: number): SeatStyle {
  return seating[seat] ?? seatStyle(seat);
}
