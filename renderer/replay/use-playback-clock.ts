import { useReducedMotion } from '@mantine/hooks';
import type { Playback } from '@shared/replay/playback';
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { findBoard } from '../boards/registry';
import { type Cursor, PlaybackClock } from './playback-clock';

/** A window that was hidden or busy picks up where it was, rather than leaping ahead. */
const longestTickMs = 100;

/** A clock that ticks with the display, and costs nothing while it is paused. */
export function usePlaybackClock(playback: Playback, playsAtOnce: boolean): PlaybackClock {
  const clock = useMemo(() => new PlaybackClock(playback, findBoard(playback.game.id)), [playback]);
  const isMotionReduced = useReducedMotion(false, { getInitialValueInEffect: false });

  useEffect(() => drive(clock), [clock]);
  useEffect(() => {
    clock.reduceMotion(isMotionReduced);
    if (playsAtOnce && !isMotionReduced) clock.play();
  }, [clock, playsAtOnce, isMotionReduced]);
  return clock;
}

export function useCursor(clock: PlaybackClock): Cursor {
  return useSyncExternalStore(clock.subscribe, () => clock.cursor);
}

function drive(clock: PlaybackClock): () => void {
  let request: number | null = null;
  let lastTime: number | null = null;
  const onFrame = (time: number) => {
    const elapsedMs = Math.min(time - (lastTime ?? time), longestTickMs);
    [request, lastTime] = [null, time];
    clock.tick(elapsedMs);
  };
  const keepTicking = () => {
    if (clock.isMoving) request ??= requestAnimationFrame(onFrame);
    else lastTime = null;
  };
  const unsubscribe = clock.subscribe(keepTicking);
  keepTicking();
  return () => {
    unsubscribe();
    if (request !== null) cancelAnimationFrame(request);
  };
}
