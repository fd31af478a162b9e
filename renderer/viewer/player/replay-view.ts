import type { Playback } from '@shared/replay/playback';
import type { ReactNode } from 'react';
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

/** One reply of one seat. `step` indexes `replay.steps`. */
export interface InspectedTurn {
  readonly playback: Playback;
  readonly seat: number;
  readonly step: number;
}

/** The buttons that the inspector offers for a reply. */
export type TurnActions = (turn: InspectedTurn) => ReactNode;
