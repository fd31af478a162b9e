import type { Board } from '../boards/board';
import type { Contender } from './contenders';
import type { Lens } from './lens';
import type { PlaybackClock } from './playback-clock';

/** What the parts of a player share. None of it changes as the replay plays. */
export interface ReplayView {
  readonly clock: PlaybackClock;
  readonly lens: Lens;
  readonly board: Board;
  readonly contenders: readonly Contender[];
}
