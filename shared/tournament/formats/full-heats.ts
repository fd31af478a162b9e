import { range, sum } from '../../collections';
import type { Game } from '../../games/game';
import type { Slot } from '../plan';
import { dealInSnake, splitEvenly } from './dealing';
import type { FormatOptions } from './format';

export interface Heat {
  readonly slots: readonly Slot[];
  readonly advance: number;
}

/** Above this size, heats that only fill later rounds would be mostly byes and duels. */
const largestSmallHeat = 4;

/** Whether heats are drawn as full as they can be, and how many advance is chosen to suit. */
export function hasFullHeats({ seats }: Game, size: number): boolean {
  return seats.min > 2 || size > largestSmallHeat;
}

/**
 * A round of as few heats as hold these slots, best first. Where even heats would be too small to
 * play, the heats are full and the best have byes. Enough advance for the next round to be played.
 */
export function fullHeats(
  slots: readonly Slot[],
  seats: Game['seats'],
  isInOrder: boolean,
  wanted: FormatOptions['advance'],
): Heat[] {
  const fewest = Math.max(seats.min, 2);
  const isEven = Math.ceil(slots.length / seats.max) * fewest <= slots.length;
  const byeCount = isEven ? 0 : slots.length % seats.max;
  const playing = slots.slice(byeCount);
  const line = (isInOrder ? splitEvenly : dealInSnake)(
    playing,
    Math.ceil(playing.length / seats.max),
  );

  const sentOn = (advance: number, heat: readonly Slot[]) => Math.min(advance, heat.length - 1);
  let advance = wanted ?? Math.floor(Math.min(...line.map(({ length }) => length)) / 2);
  while (byeCount + sum(line.map((heat) => sentOn(advance, heat))) < fewest) advance++;
  return [
    ...range(byeCount).map((index) => ({ slots: slots.slice(index, index + 1), advance: 1 })),
    ...line.map((heat) => ({ slots: heat, advance: sentOn(advance, heat) })),
  ];
}
