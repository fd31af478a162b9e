import { setTimeout as sleep } from 'node:timers/promises';
import { limits } from '@shared/limits';
import type { Heartbeat } from './heartbeat';
import type { MatchJob } from './match-job';

const checks = 20;

/** Far more than one reply can take, with every restart, fallback and excuse that it is allowed. */
export function longestSilenceMs({ game, referee, timeLimitMs }: MatchJob): number {
  const { protocol } = game;
  const firstMs = protocol.kind === 'kept-alive' ? (protocol.firstTimeLimitMs ?? 0) : 0;
  // A pack's referee may give any reply a limit of its own.
  const gamesMs = referee ? limits.timeLimitMs : protocol.timeLimitMs;
  return 120_000 + 6 * Math.max(timeLimitMs ?? gamesMs, firstMs);
}

/**
 * Rejects once a match has not moved for `silenceMs`, which no bot can bring about.
 * It counts its own checks rather than reading a clock, so a sleeping laptop does not set it off.
 */
export async function watchOver(
  heartbeat: Heartbeat,
  silenceMs: number,
  signal: AbortSignal,
): Promise<never> {
  for (let quietChecks = 0; quietChecks < checks;) {
    const before = heartbeat.reports;
    await sleep(silenceMs / checks, null, { signal });
    quietChecks = heartbeat.reports === before ? quietChecks + 1 : 0;
  }
  throw new Error(`The match got stuck on turn ${heartbeat.read().turn}. No bot caused this.`);
}
