import { itemAt, range } from '@shared/collections';
import { framesPerKeyframe, type Playback } from '@shared/replay/playback';
import type { Board, Gauge } from '../boards/board';
import { clamp } from '../boards/motion';

export interface Sample {
  readonly frame: number;
  /** By seat. */
  readonly gauges: readonly (readonly Gauge[])[];
}

const mostSamples = 400;
const mostLabels = 6;

/** Every frame of a short match. A long one is read at keyframes, which need no playing. */
export function samplesOf(playback: Playback, board: Pick<Board, 'gauges'>): Sample[] {
  const { lastFrame, replay } = playback;
  const gap = Math.max(1, Math.ceil(lastFrame / mostSamples));
  const stride = gap > 8 ? framesPerKeyframe * Math.ceil(gap / framesPerKeyframe) : gap;
  return range(Math.ceil(lastFrame / stride) + 1).map((index) => {
    const frame = Math.min(index * stride, lastFrame);
    const state = playback.stateAt(frame);
    return { frame, gauges: replay.bots.map((_, seat) => board.gauges(state, seat)) };
  });
}

/** The labels to choose from, in the order that they first appear. A pack's come and go. */
export function labelsOf(samples: readonly Sample[]): string[] {
  const labels = samples.flatMap(({ gauges }) => gauges.flat().map(({ label }) => label));
  return [...new Set(labels)].slice(0, mostLabels);
}

/** A line for each seat, through the samples in which that seat has the gauge. */
export function plot(samples: readonly Sample[], label: string) {
  const series = itemAt(samples, 0).gauges.map((_, seat) =>
    samples.flatMap(({ frame, gauges }) => {
      const gauge = itemAt(gauges, seat).find((one) => one.label === label);
      return gauge ? [{ frame, ...gauge }] : [];
    }),
  );
  const values = series.flat().flatMap(({ value, max }) => [value, max ?? 0]);
  const [low, high] = [Math.min(...values, 0), Math.max(...values, 1)];
  /** From 0 at the foot of the chart to 1 at its top. */
  const heightOf = (value: number) => clamp((value - low) / (high - low), 0, 1);
  const lines = series.map((points) =>
    points.map(({ frame, value }) => `${frame},${1 - heightOf(value)}`).join(' '),
  );
  return { lines, high, heightOf };
}
