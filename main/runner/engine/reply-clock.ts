import type { Stall } from '@shared/replay/replay';
import { readFact, threadsUnder } from './process-tree';

export interface Expiry {
  readonly limitMs: number;
  /** Set when the fault may be the computer's. */
  readonly stall: Stall | null;
}

interface Usage {
  readonly ranMs: number;
  /** Ready to run, with no core free. */
  readonly queuedMs: number;
  readonly state: string;
}

/** A bot that is kept off the processor is waited for this much longer, at most. */
const patienceMs = 1000;
/** A timer that fires this late means that nothing ran: the laptop slept, or we were stopped. */
const standstillMs = 500;
const longestTickMs = 250;

/**
 * Times one reply. A quick one costs a single timer. For a slow one, the scheduler's own accounts
 * are read, and time that the bot spent queueing for a core is not held against it.
 */
export class ReplyClock {
  elapsedMs = 0;
  private readonly started = performance.now();
  private excusedMs = 0;
  private baseline: { atMs: number; usage: Map<string, Usage> } | null = null;
  private hasStoodStill = false;
  private wasHalted = false;
  private timer: NodeJS.Timeout | undefined;
  private isStopped = false;
  private expire: (expiry: Expiry) => void = () => {};

  constructor(
    private readonly pid: number,
    private readonly limitMs: number,
  ) {}

  onExpiry(expire: (expiry: Expiry) => void): void {
    this.expire = expire;
    this.checkIn(this.limitMs / 10);
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
    this.elapsedMs = performance.now() - this.started - this.excusedMs;
  }

  private checkIn(wantedMs: number): void {
    const delayMs = Math.ceil(Math.min(wantedMs, longestTickMs));
    // The wall clock, as the monotonic one stops while some systems sleep.
    const due = Date.now() + delayMs;
    this.timer = setTimeout(() => {
      const lateMs = Date.now() - due;
      if (lateMs > standstillMs) this.hasStoodStill = true;
      // Whatever is already in the pipe is read first: our own lateness is not the bot's.
      setImmediate(() => this.isStopped || this.check(lateMs));
    }, delayMs);
  }

  private check(lateMs: number): void {
    const wallMs = performance.now() - this.started;
    const usage = usageUnder(this.pid);
    this.wasHalted ||= [...usage.values()].some(({ state }) => state === 'T');
    // If we were kept waiting, so was the bot, for all that we can tell.
    this.baseline ??= { atMs: Math.max(wallMs - lateMs, 0), usage };
    if (wallMs < this.limitMs) return this.checkIn(this.limitMs - wallMs);

    const chargedMs = this.charge(wallMs, usage, this.baseline);
    this.excusedMs = wallMs - chargedMs;
    const hasTimeLeft = chargedMs < this.limitMs;
    if (hasTimeLeft && wallMs < this.limitMs * 2 + patienceMs)
      return this.checkIn(this.limitMs - chargedMs);
    const wasLate =
      this.hasStoodStill || (this.baseline.usage.size === 0 && lateMs > this.limitMs / 2);
    const stall = wasLate ? 'paused' : hasTimeLeft || this.wasHalted ? 'starved' : null;
    this.expire({ limitMs: this.limitMs, stall });
  }

  private charge(
    wallMs: number,
    now: Map<string, Usage>,
    baseline: NonNullable<ReplyClock['baseline']>,
  ): number {
    let [ranMs, queuedMs, states] = [0, 0, ''];
    for (const [thread, usage] of now) {
      const before = baseline.usage.get(thread);
      // All threads' running counts, so that a bot gains nothing by crowding itself out.
      ranMs += usage.ranMs - (before?.ranMs ?? 0);
      queuedMs = Math.max(queuedMs, usage.queuedMs - (before?.queuedMs ?? 0));
      states += usage.state;
    }
    const workedMs = baseline.atMs + ranMs;
    // A wait for a core is only booked once it is over, so a runnable bot is charged for running.
    const chargedMs = states.includes('R') ? workedMs : Math.max(workedMs, wallMs - queuedMs);
    return Math.min(chargedMs, wallMs);
  }
}

function usageUnder(pid: number): Map<string, Usage> {
  const usage = new Map<string, Usage>();
  for (const thread of threadsUnder(pid)) {
    const [ranNs, queuedNs] = readFact(thread, 'schedstat').split(' ').map(Number);
    const state = /.*\) (\S)/s.exec(readFact(thread, 'stat'))?.[1] ?? '';
    if (ranNs && queuedNs !== undefined)
      usage.set(thread, { ranMs: ranNs / 1e6, queuedMs: queuedNs / 1e6, state });
  }
  return usage;
}
