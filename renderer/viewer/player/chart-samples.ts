import { range } from '@shared/collections';
import { framesPerKeyframe, type Playback } from '@shared/replay/playback';
import type { Board, Gauge } from '../boards/board';

export interface Sample {
  readonly frame: number;
  /** By seat. */
  readonly gauges: readonly (readonly Gauge[])[];
}

const mostSamples = 400;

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
