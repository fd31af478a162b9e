import type { Playback } from '@shared/replay/playback';
import { useMemo } from 'react';
import { findBoard } from '../boards/registry';
import { Arena } from './Arena';
import { chaptersOf } from './chapters';
import { replayCommands } from './commands';
import { contendersOf } from './contenders';
import { Details } from './Details';
import classes from './ReplayPlayer.module.css';
import { SeatCards } from './SeatCards';
import { Transport } from './Transport';
import { usePlaybackClock } from './use-playback-clock';
import { useReplayKeys } from './use-replay-keys';

/** A board wider than this is larger above the panels than beside them. */
const wideAspectRatio = 2.2;

interface ReplayPlayerProps {
  readonly playback: Playback;
  /** Ignored for someone who has asked their system for less motion. */
  readonly playsAtOnce?: boolean;
}

/** The board, its controls and the story of the match. It fills its parent. */
export function ReplayPlayer({ playback, playsAtOnce = false }: ReplayPlayerProps) {
  const clock = usePlaybackClock(playback, playsAtOnce);
  const board = findBoard(playback.game.id);
  const chapters = useMemo(() => chaptersOf(board, playback), [board, playback]);
  const commands = useMemo(() => replayCommands(clock, chapters), [clock, chapters]);
  const contenders = useMemo(() => contendersOf(playback.replay), [playback]);
  const view = { clock, contenders, board };
  const isWide = board.aspectRatio(playback.stateAt(0)) > wideAspectRatio;
  useReplayKeys(commands);

  return (
    <div className={classes.player} data-is-wide={isWide}>
      <Arena {...view} />
      <Transport clock={clock} commands={commands} contenders={contenders} />
      <SeatCards {...view} />
      <Details {...view} chapters={chapters} />
    </div>
  );
}
