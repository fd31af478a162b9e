import type { PlaybackClock } from './playback-clock';

/** A window that was hidden or busy picks up where it was, rather than leaping ahead. */
const longestTickMs = 100;

/** Ticks a clock with the display while it moves. Returns how to stop. */
export function drive(clock: PlaybackClock): () => void {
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
