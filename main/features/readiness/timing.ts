import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Meter } from '@main/runner/engine/meters';
import { type Judgement, ok, problem, warning } from './judgement';

const [testMs, sliceMs] = [800, 40];
/** Two readings of the clock are this far apart only if the thread was off its core. */
const gapMs = 0.5;

/**
 * The share of the time that a busy thread gets on a core, from 0 to 1. It looks for gaps in the
 * clock, as Node's CPU time counts every thread. Short slices let the window and the room answer.
 */
export async function measureCoreShare(): Promise<number> {
  let [hadMs, wallMs] = [0, 0];
  while (wallMs < testMs) {
    await letOthersRun();
    const start = performance.now();
    let last = start;
    while (last - start < sliceMs) {
      const now = performance.now();
      if (now - last < gapMs) hadMs += now - last;
      last = now;
    }
    wallMs += last - start;
  }
  return hadMs / wallMs;
}

const freeShare = 0.75;
/** Below this share, even the scheduler's accounts do not save a slow bot's match from a stall. */
const starvedShare = 0.2;

export function judgeTiming(share: number, meter: Meter): Judgement {
  const measured = `A test got ${Math.round(100 * share)}% of a processor core.`;
  if (share >= freeShare) return ok(`The computer has time for bots. ${measured}`);
  const fix = 'Close other programs, and let updates, backups and virus scans finish.';
  if (meter === 'scheduler' && share >= starvedShare)
    return warning(
      `The computer is busy. ${measured} Timing stays fair, but matches are slower.`,
      fix,
    );
  return (share < 0.5 ? problem : warning)(
    `The computer is busy. ${measured} Bots may run out of time, and matches may be played again.`,
    fix,
  );
}
