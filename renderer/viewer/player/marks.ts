import type { Playback, TimedEvent } from '@shared/replay/playback';
import type { Study } from '../boards/study';

export const markLabels = {
  highlight: 'Highlights',
  kill: 'Kills',
  spell: 'Spells',
  warning: 'Warnings',
  timeout: 'Timeouts and crashes',
} as const;

export type MarkKind = keyof typeof markLabels;

export interface Mark {
  readonly kind: MarkKind;
  readonly event: TimedEvent;
}

/** The scrubber has room for this many marks of each kind. */
const markSlots = 120;

/** Every event that is worth a jump, in order. */
export function marksOf({ events }: Pick<Playback, 'events'>, { marks }: Study): Mark[] {
  const found: Mark[] = [];
  for (const event of events) {
    const kind = Object.hasOwn(marks, event.kind) ? marks[event.kind] : kindByWeight(event);
    if (kind) found.push({ kind, event });
  }
  return found;
}

function kindByWeight({ kind, weight }: TimedEvent): MarkKind | null {
  if (kind === 'timeout' || kind === 'crash') return 'timeout';
  return weight === 'highlight' || weight === 'warning' ? weight : null;
}

/** Of the marks that would be drawn on each other, the first. */
export function thinned(marks: readonly Mark[], lastFrame: number): Mark[] {
  const lastSlots = new Map<MarkKind, number>();
  return marks.filter(({ kind, event }) => {
    const slot = Math.round((event.frame / Math.max(1, lastFrame)) * markSlots);
    if (lastSlots.get(kind) === slot) return false;
    lastSlots.set(kind, slot);
    return true;
  });
}
