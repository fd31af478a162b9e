import { itemAt } from '@shared/collections';
import type { Playback } from '@shared/replay/playback';

type Timeline = Pick<Playback, 'turns' | 'lastFrame'>;

/** The end of the turn that is played next. */
export function nextTurnFrame({ turns, lastFrame }: Timeline, frame: number): number {
  const next = turns.findIndex((turn, index) => index > frame && turn !== turns[frame]);
  return next === -1 ? lastFrame : next;
}

/** The frame just before the turn that a frame shows. */
export function previousTurnFrame({ turns }: Timeline, frame: number): number {
  const turn = turns[frame - 1];
  return turn === undefined ? 0 : turns.indexOf(turn);
}

/** The index of the last item that has happened by a frame, or −1. They are in frame order. */
export function latestAt(items: readonly { readonly frame: number }[], frame: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (itemAt(items, middle).frame <= frame) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** Where a frame is in the match, in the game's own words: "round 3 of 100". */
export function placeOf(playback: Playback, frame: number): string {
  const { turn } = playback.game.vocabulary;
  if (frame === 0) return `before ${turn} 1`;
  return `${turn} ${playback.turnAt(frame)} of ${playback.lastTurn}`;
}
