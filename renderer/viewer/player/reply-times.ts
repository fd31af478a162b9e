import type { Game } from '@shared/games/game';
import type { Replay } from '@shared/replay/replay';

/** "0.4 ms", "38 ms", "1.25 s". */
export function formatDuration(ms: number): string {
  if (ms >= 1000) return `${Number((ms / 1000).toFixed(2))} s`;
  return `${Number(ms.toFixed(ms < 10 ? 1 : 0))} ms`;
}

export function describeLimit({ protocol }: Game, chosenMs: number | null): string {
  const limitMs = chosenMs ?? protocol.timeLimitMs;
  const firstMs = protocol.kind === 'kept-alive' ? (protocol.firstTimeLimitMs ?? 0) : 0;
  const first = firstMs > limitMs ? `, and ${formatDuration(firstMs)} for the first` : '';
  return `The limit is ${formatDuration(limitMs)} a reply${first}.`;
}

/** Whether a seat had a timeout that may have been the computer's fault. */
export function wasStalled({ steps }: Replay, seat: number): boolean {
  return steps.some((replies) =>
    replies.some((reply) => reply.seat === seat && reply.kind === 'timeout' && reply.stall),
  );
}
