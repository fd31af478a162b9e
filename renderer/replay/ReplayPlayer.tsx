import type { Playback } from '@shared/replay/playback';
import { useMemo } from 'react';
import { findBoard } from '../boards/registry';
import { Arena } from './Arena';
import { replayCommands } from './commands';
import { contendersOf } from './contenders';
import { Details } from './Details';
import classes from './ReplayPlayer.module.css';
import { SeatCards } from './SeatCards';
import { Transport } from './Transport';
import { usePlaybackClock } from './use-playback-clock';
import { useReplayKeys } from './use-replay-keys';

interface ReplayPlayerProps {
  readonly playback: Playback;
  /** Ignored for someone who has asked their system for less motion. */
  readonly playsAtOnce?: boolean;
}

/** The board, its controls and the story of the match. It fills its parent. */
export function ReplayPlayer({ playback, playsAtOnce = false }: ReplayPlayerProps) {
  const clock = usePlaybackClock(playback, playsAtOnce);
  const commands = useMemo(() => replayCommands(clock), [clock]);
  const contenders = useMemo(() => contendersOf(playback.replay), [playback]);
  const view = { clock, contenders, board: findBoard(playback.game.id) };
  useReplayKeys(commands);

  return (
    <div className={classes.player}>
      <div className={classes.column}>
        <Arena {...view} />
        <Transport clock={clock} commands={commands} contenders={contenders} />
      </div>
      <div className={classes.column}>
        <SeatCards {...view} />
        <Details {...view} />
      </div>
    </div>
  );
}
