import { useReducedMotion } from '@mantine/hooks';
import type { Playback } from '@shared/replay/playback';
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { findBoard } from '../boards/registry';
import { drive } from './drive-clock';
import { type Cursor, PlaybackClock } from './playback-clock';

/** A clock that ticks with the display, and costs nothing while it is paused. */
export function usePlaybackClock(
  playback: Playback,
  playsAtOnce: boolean,
  frame = 0,
): PlaybackClock {
  const clock = useMemo(() => new PlaybackClock(playback, findBoard(playback.game)), [playback]);
  const isMotionReduced = useReducedMotion(false, { getInitialValueInEffect: false });

  useEffect(() => drive(clock), [clock]);
  useEffect(() => {
    clock.reduceMotion(isMotionReduced);
  }, [clock, isMotionReduced]);
  useEffect(() => {
    if (playsAtOnce) clock.playInto(frame);
  }, [clock, playsAtOnce, frame]);
  return clock;
}

export function useCursor(clock: PlaybackClock): Cursor {
  return useSyncExternalStore(clock.subscribe, () => clock.cursor);
}

/** Renders again only when that one field changes. */
export function useCursorField<Name extends keyof Cursor>(
  clock: PlaybackClock,
  name: Name,
): Cursor[Name] {
  return useSyncExternalStore(clock.subscribe, () => clock.cursor[name]);
}
