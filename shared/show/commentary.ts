import type { TimedEvent } from '../replay/playback';
import { newsOf, type Timeline } from './pacing';

/** How long a line stays before another may replace it: an ordinary one, and a highlight. */
const readingMs = 2200;
const glanceMs = 900;

/** By frame: the events to say, spaced so that each can be read at this pace. */
export function commentaryOf(
  timeline: Timeline,
  stepsMs: readonly number[],
): Map<number, TimedEvent> {
  let elapsedMs = 0;
  const times = [0, ...stepsMs.map((ms) => (elapsedMs += ms))];
  const lines = new Map<number, TimedEvent>();
  let last: TimedEvent | null = null;
  for (const event of newsOf(timeline)) {
    const heldMs = last ? (times[event.frame] ?? 0) - (times[last.frame] ?? 0) : Infinity;
    const isUrgent = event.weight === 'highlight';
    const mayInterrupt =
      isUrgent &&
      (last?.weight !== 'highlight' || heldMs >= glanceMs || event.frame === timeline.lastFrame);
    if (heldMs < readingMs && !mayInterrupt) continue;
    lines.set(event.frame, event);
    last = event;
  }
  return lines;
}

/** The line to remember a match by. With a seat, it is one that names that bot, if any does. */
export function momentOf(timeline: Timeline, seat?: number): TimedEvent | null {
  const all = newsOf(timeline);
  const own = all.filter(({ text }) => text.includes(`{${seat}}`));
  const news = own.length > 0 ? own : all;
  return news.findLast(({ weight }) => weight === 'highlight') ?? news.at(-1) ?? null;
}
