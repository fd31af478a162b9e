import type { Traffic } from '@shared/debugging/pack-check';
import { type RecordedReply, type Replay, setupOf } from '@shared/replay/replay';

export function trafficOf(replay: Replay): Traffic {
  const exchanges = (replay.pack?.frames ?? []).map((frame, index) => ({
    number: index + 1,
    frame,
    replies: replay.steps[index] ?? null,
  }));
  return { setup: setupOf(replay), exchanges, refused: null };
}

/** A line for each message, as the manual shows them: → to the referee, and ← from it. */
export function trafficText({ setup, exchanges, refused }: Traffic): string {
  const { seats, seed, map, settings } = setup;
  const skipped = (exchanges[0]?.number ?? 1) - 1;
  const next = (exchanges.at(-1)?.number ?? 0) + 1;
  return [
    // A seed can be too large for a number.
    `→ {"seats":${seats},"seed":${seed},${JSON.stringify({ map, settings }).slice(1)}`,
    ...(skipped > 0 ? [`… frames 1 to ${skipped} are left out`] : []),
    ...exchanges.flatMap(({ number, frame, replies }) => [
      `← frame ${number}: ${JSON.stringify(frame)}`,
      ...(replies ? [`→ ${JSON.stringify({ replies: replies.map(asSent) })}`] : []),
    ]),
    ...(refused === null ? [] : [`← in place of frame ${next}: ${refused}`]),
  ].join('\n');
}

function asSent(reply: RecordedReply) {
  const { seat, kind } = reply;
  return reply.kind === 'lines' ? { seat, kind, lines: reply.lines } : { seat, kind };
}
