import type { RecordedReply, Replay } from './replay';

/** One reply of one bot. It answers the position at frame `step`, and leads to the next frame. */
export interface Exchange {
  /** Indexes `replay.steps`. */
  readonly step: number;
  readonly reply: RecordedReply;
}

type Steps = Pick<Replay, 'steps'>;

/** In order. There is usually one, or none. */
export function repliesAt({ steps }: Steps, seat: number, step: number): RecordedReply[] {
  return steps[step]?.filter((reply) => reply.seat === seat) ?? [];
}

/** The last reply that a seat had given by a frame. */
export function latestExchange(replay: Steps, seat: number, frame: number): Exchange | null {
  return findExchange(replay, frame - 1, -1, (reply) => reply.seat === seat);
}

/** The first reply that a seat gives after a frame. */
export function nextExchange(replay: Steps, seat: number, frame: number): Exchange | null {
  return findExchange(replay, frame, 1, (reply) => reply.seat === seat);
}

/** What a seat's memory file held at a frame. It is recorded only when it changes. */
export function memoryAt(replay: Steps, seat: number, frame: number): string {
  const isChange = (reply: RecordedReply) => reply.seat === seat && reply.memory !== undefined;
  return findExchange(replay, frame - 1, -1, isChange)?.reply.memory ?? '';
}

function findExchange(
  { steps }: Steps,
  from: number,
  direction: 1 | -1,
  isWanted: (reply: RecordedReply) => boolean,
): Exchange | null {
  for (let step = from; step >= 0 && step < steps.length; step += direction) {
    const reply = steps[step]?.findLast(isWanted);
    if (reply) return { step, reply };
  }
  return null;
}
