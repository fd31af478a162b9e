import type { Playback } from '@shared/replay/playback';
import { type CSSProperties, type PointerEvent, useEffect, useMemo, useRef } from 'react';
import { useShortcuts } from '@renderer/ui/keys/use-shortcuts';
import { aspectRatioOf } from '../boards/kit/projection';
import { findBoard } from '../boards/registry';
import { Seating } from '../boards/seating';
import { Arena } from './Arena';
import { chaptersOf } from './chapters';
import { replayCommands } from './commands';
import { contendersOf } from './contenders';
import { Details } from './Details';
import { Lens } from './lens';
import type { PlaybackClock } from './playback-clock';
import type { TurnActions } from './replay-view';
import classes from './ReplayPlayer.module.css';
import { SeatCards } from './SeatCards';
import { Transport } from './Transport';
import { usePlaybackClock } from './use-playback-clock';

/** A board wider than this is larger above the panels than beside them. */
const wideAspectRatio = 2.2;

interface ReplayPlayerProps {
  readonly playback: Playback;
  readonly turnActions?: TurnActions;
  /** Ignored for someone who has asked their system for less motion. */
  readonly playsAtOnce?: boolean;
  /** The moment that `playsAtOnce` leads into. Without it, the start. */
  readonly frame?: number | undefined;
  /** For a replay that holds only these seats' logs, as an entrant's does. Keep it stable. */
  readonly ownSeats?: readonly number[];
}

/** The board, its controls and the story of the match. It fills its parent. */
export function ReplayPlayer({
  playback,
  playsAtOnce = false,
  frame,
  ...props
}: ReplayPlayerProps) {
  return <ClockedPlayer clock={usePlaybackClock(playback, playsAtOnce, frame)} {...props} />;
}

interface ClockedPlayerProps extends Pick<ReplayPlayerProps, 'turnActions' | 'ownSeats'> {
  readonly clock: PlaybackClock;
  /** Without its tabs, the board has their room. */
  readonly hasDetails?: boolean;
}

/** A player for someone who owns the clock. */
export function ClockedPlayer({
  clock,
  turnActions,
  ownSeats,
  hasDetails = true,
}: ClockedPlayerProps) {
  const { playback } = clock;
  const board = findBoard(playback.game);
  const chapters = useMemo(() => chaptersOf(board, playback), [board, playback]);
  const lens = useMemo(() => new Lens(clock, board.study, ownSeats?.[0]), [clock, board, ownSeats]);
  const commands = useMemo(() => replayCommands(clock, lens, chapters), [clock, lens, chapters]);
  const contenders = useMemo(() => contendersOf(playback.replay, ownSeats), [playback, ownSeats]);
  const seating = useMemo(() => contenders.map(({ style }) => style), [contenders]);
  const view = { clock, lens, contenders, board };
  const aspectRatio = aspectRatioOf(board.world(playback.stateAt(0), true));
  const root = useRef<HTMLDivElement>(null);
  useShortcuts(Object.values(commands), root);

  // Whatever opened the replay may still have the focus, and Space could press it again.
  // Someone who is typing beside the player keeps it.
  useEffect(() => {
    const keeper = document.activeElement?.closest('[data-replay-player], [contenteditable=true]');
    if (!keeper) root.current?.focus();
  }, []);

  // Most of the controls leave the focus alone, and the keys must still follow a click.
  const takeKeys = ({ currentTarget, target }: PointerEvent<HTMLElement>) => {
    const isInside = target instanceof Node && currentTarget.contains(target);
    if (isInside && !currentTarget.contains(document.activeElement)) currentTarget.focus();
  };

  return (
    <div
      ref={root}
      className={classes.frame}
      tabIndex={-1}
      data-replay-player
      data-shortcut-scope
      data-autofocus
      onPointerDown={takeKeys}
    >
      <div
        className={classes.player}
        style={{ '--aspect-ratio': aspectRatio } as CSSProperties}
        data-is-wide={aspectRatio > wideAspectRatio}
        data-has-details={hasDetails}
        data-has-own-seat={ownSeats?.length ? true : undefined}
      >
        <Seating value={seating}>
          <Arena {...view} />
          <Transport {...view} commands={commands} />
          <SeatCards {...view} />
          {hasDetails && <Details {...view} chapters={chapters} turnActions={turnActions} />}
        </Seating>
      </div>
    </div>
  );
}
