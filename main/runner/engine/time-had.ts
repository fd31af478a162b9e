import type { Reading } from './meters';

/** How far a difference of two `cpuMs` can be out, as each adds up four rounded counts. */
const roundingMs = 40;

/** Adds up the time that a bot has had for one reply: all that it ran, and all that it chose to sleep. */
export class TimeHad {
  ms = 0;
  /** What is known to have gone on waiting for a core. */
  waitedMs = 0;
  /** What its threads would have done side by side, given the cores. */
  overlapMs = 0;
  wasStopped = false;
  private last: Reading;
  private lastMs: number;

  /** Times count from the prompt. What came before the first reading is not held against the bot. */
  constructor(
    private readonly first: Reading,
    readonly unseenMs: number,
  ) {
    [this.last, this.lastMs] = [first, unseenMs];
  }

  /** Whether every core has been in use, where that is all that can be told. */
  get wasComputerFull(): boolean {
    const [before, now] = [this.first.idleMs, this.last.idleMs];
    return before !== undefined && now !== undefined && now - before < this.lastMs / 4;
  }

  add(now: Reading, atMs: number): void {
    const { first, last } = this;
    const spanMs = atMs - this.lastMs;
    const { ranMs, busiestMs, queuedMs, hasLostThread } = between(last, now);
    // A bot that has run may since have needed Ringside, to send it more or to take its answer.
    const ownQueuedMs = ranMs > 0 ? (now.ownQueuedMs ?? 0) - (last.ownQueuedMs ?? 0) : 0;
    // A wait for a core or the disk may be under way, or its record may have ended with a thread.
    const mayHaveWaited = wantsToRun(now) || hasLostThread;
    const freeMs = mayHaveWaited ? 0 : spanMs - queuedMs - ownQueuedMs;
    // All threads' running counts, so that a bot gains nothing by crowding itself out.
    const hadMs = Math.max(ranMs, freeMs);
    const leastMs = (now.cpuMs ?? 0) - (first.cpuMs ?? 0) - roundingMs;

    this.ms = Math.min(Math.max(this.ms + hadMs, leastMs), atMs);
    // The accounts can leave a long wait out, so one that was seen counts too.
    const seenMs = wantsToRun(now) && (wantsToRun(last) || ranMs === 0) ? spanMs - ranMs : 0;
    this.waitedMs += Math.max(queuedMs + ownQueuedMs, seenMs);
    this.overlapMs += Math.max(Math.min(hadMs, spanMs) - Math.max(busiestMs, freeMs), 0);
    this.wasStopped ||= now.states?.includes('T') ?? false;
    [this.last, this.lastMs] = [now, atMs];
  }
}

function wantsToRun({ states = '' }: Reading): boolean {
  return /[RDU]/.test(states);
}

function between(last: Reading, now: Reading) {
  if (!now.threads) {
    const ranMs = Math.max((now.cpuMs ?? 0) - (last.cpuMs ?? 0), 0);
    return { ranMs, busiestMs: ranMs, queuedMs: 0, hasLostThread: false };
  }
  let [ranMs, busiestMs, queuedMs] = [0, 0, 0];
  for (const [thread, account] of now.threads) {
    const before = last.threads?.get(thread) ?? { ranMs: 0, queuedMs: 0 };
    // A thread that ends while it is read shows nothing.
    const ownMs = Math.max(account.ranMs - before.ranMs, 0);
    ranMs += ownMs;
    busiestMs = Math.max(busiestMs, ownMs);
    queuedMs += Math.max(account.queuedMs - before.queuedMs, 0);
  }
  const hasLostThread = [...(last.threads?.keys() ?? [])].some((id) => !now.threads?.has(id));
  return { ranMs, busiestMs, queuedMs, hasLostThread };
}
