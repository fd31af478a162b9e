import type { Playback, TimedEvent } from '@shared/replay/playback';

type Timeline = Pick<Playback, 'events' | 'turns' | 'lastFrame'>;

/** The scrubber has room for this many marks of each weight. */
const markSlots = 160;

/** The first frame of the next turn, or the end. */
export function nextTurnFrame({ turns, lastFrame }: Timeline, frame: number): number {
  const next = turns.findIndex((turn, index) => index > frame && turn !== turns[frame]);
  return next === -1 ? lastFrame : next;
}

/** The first frame of this turn, or of the one before when we are already there. */
export function previousTurnFrame({ turns }: Timeline, frame: number): number {
  const turn = turns[frame - 1];
  return turn === undefined ? 0 : turns.indexOf(turn);
}

export function isMarked({ weight }: TimedEvent): boolean {
  return weight === 'highlight' || weight === 'warning';
}

/** The events to mark on the scrubber. Of those that would be drawn on each other, the first. */
export function marksOf({ events, lastFrame }: Timeline): TimedEvent[] {
  const marks = new Map<string, TimedEvent>();
  for (const event of events.filter(isMarked)) {
    const slot = `${event.weight} ${Math.round((event.frame / lastFrame) * markSlots)}`;
    if (!marks.has(slot)) marks.set(slot, event);
  }
  return [...marks.values()];
}

/** The index of the last item that has happened by a frame, or −1. They are in frame order. */
export function latestAt(items: readonly { readonly frame: number }[], frame: number): number {
  return items.findLastIndex((item) => item.frame <= frame);
}
