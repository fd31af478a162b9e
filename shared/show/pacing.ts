import { range, sum } from '../collections';
import type { Playback, TimedEvent } from '../replay/playback';

export type Timeline = Pick<Playback, 'events' | 'lastFrame'>;

/** `share` is a step's claim on the time, and `longestMs` keeps a short match from dragging. */
const tempos = {
  quiet: { share: 1, longestMs: 320 },
  notable: { share: 5, longestMs: 700 },
  buildUp: { share: 14, longestMs: 700 },
  highlight: { share: 50, longestMs: 1300 },
};
type Tempo = (typeof tempos)[keyof typeof tempos];

const buildUpSteps = 3;

/** Events that are worth a word. A bot that slips on every turn is news only once. */
export function newsOf({ events }: Timeline): TimedEvent[] {
  const slips = new Set<string>();
  return events.filter(({ weight, seat, kind }) => {
    if (weight !== 'warning') return weight !== 'routine';
    const slip = `${seat} ${kind}`;
    return !slips.has(slip) && slips.add(slip);
  });
}

/** How long each step lasts. They add up to `lengthMs`, unless the match is too short to fill it. */
export function paceSteps(timeline: Timeline, lengthMs: number): number[] {
  const steps: Tempo[] = range(timeline.lastFrame).map(() => tempos.quiet);
  const raise = (frame: number, tempo: Tempo) => {
    if (tempo.share > (steps[frame - 1]?.share ?? Infinity)) steps[frame - 1] = tempo;
  };
  const highlight = (frame: number) => {
    raise(frame, tempos.highlight);
    for (const back of range(buildUpSteps)) raise(frame - back - 1, tempos.buildUp);
  };
  for (const { frame, weight } of newsOf(timeline)) {
    if (weight === 'highlight') highlight(frame);
    else raise(frame, tempos.notable);
  }
  highlight(timeline.lastFrame);

  // Time that a step cannot use goes to the others, until nobody is over their limit.
  const full = new Set<Tempo>();
  for (;;) {
    const spentMs = sum(steps.map((tempo) => (full.has(tempo) ? tempo.longestMs : 0)));
    const shares = sum(steps.map((tempo) => (full.has(tempo) ? 0 : tempo.share)));
    const msOf = (tempo: Tempo) =>
      full.has(tempo) ? tempo.longestMs : (tempo.share * (lengthMs - spentMs)) / shares;
    const over = steps.find((tempo) => msOf(tempo) > tempo.longestMs);
    if (!over) return steps.map(msOf);
    full.add(over);
  }
}
