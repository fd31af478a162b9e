import type { Stall } from '@shared/replay/replay';
import { type Meter, quickMeter, readMeter } from './meters';
import { TimeHad } from './time-had';

export interface Expiry {
  readonly limitMs: number;
  /** Set when the fault may be the computer's. */
  readonly stall: Stall | null;
}

/** A bot that is kept off the processor is waited for this much longer, at most. */
const patienceMs = 3000;
/** A timer that fires this late means that nothing ran: the laptop slept, or we were stopped. */
const standstillMs = 500;
const longestTickMs = 250;
/** A time of 0 would mean that the bot was never on the clock, as when it did not build. */
const shortestMs = 0.01;
/** How many replies are metered from their very start, after one that was slow. */
const repliesWatched = 20;

/** Times one process's replies, and holds against it only the time that it had. */
export class ReplyClock {
  private watchedReplies = 1;

  constructor(
    private readonly pid: number,
    private readonly meter = quickMeter(),
  ) {}

  /** To be called just before the prompt is sent. Returns the means to stop, which gives the time taken. */
  start(limitMs: number, expire: (expiry: Expiry) => void): () => number {
    // Reading any other meter takes longer than a quick reply, so it waits until one is slow.
    const isWatched = this.watchedReplies-- > 0 || this.meter === 'wall';
    const reply = new TimedReply(this.pid, this.meter, limitMs, isWatched, expire);
    return () => {
      const ms = reply.stop();
      if (reply.wasSlow) this.watchedReplies = repliesWatched;
      return ms;
    };
  }
}

class TimedReply {
  wasSlow = false;
  private readonly started: number;
  private had: TimeHad | null;
  private hasStoodStill = false;
  private timer: NodeJS.Timeout | undefined;
  private dueMs = 0;
  private isStopped = false;

  constructor(
    private readonly pid: number,
    private readonly meter: Meter,
    private readonly limitMs: number,
    isWatched: boolean,
    private readonly expire: (expiry: Expiry) => void,
  ) {
    this.had = isWatched ? new TimeHad(readMeter(meter, pid), 0) : null;
    this.started = performance.now();
    this.checkIn(this.quickMs);
  }

  stop(): number {
    this.isStopped = true;
    clearTimeout(this.timer);
    const { had, wallMs } = this;
    this.wasSlow = wallMs > this.quickMs;
    if (!had || !this.wasSlow) return Math.max(Math.min(wallMs, this.quickMs), shortestMs);
    // If a check is overdue, we were held up, and the answer may have been waiting.
    const endMs = Math.min(wallMs, this.dueMs);
    if (this.meter === 'scheduler') had.add(readMeter(this.meter, this.pid), endMs);
    const excusedMs = had.waitedMs + Math.max(had.unseenMs - this.quickMs, 0);
    return Math.max(had.ms, endMs - excusedMs, shortestMs);
  }

  private get quickMs(): number {
    return Math.min(this.limitMs / 10, longestTickMs);
  }

  private get wallMs(): number {
    return performance.now() - this.started;
  }

  private checkIn(wantedMs: number): void {
    const delayMs = Math.ceil(Math.min(wantedMs, this.limitMs / 4, longestTickMs));
    this.dueMs = this.wallMs + delayMs;
    // The wall clock, as the monotonic one stops while some systems sleep.
    const due = Date.now() + delayMs;
    this.timer = setTimeout(() => {
      const lateMs = Date.now() - due;
      // Without the scheduler's accounts, our own lateness is a sign that the bot was kept waiting.
      const allowedMs = this.meter === 'scheduler' ? Infinity : this.limitMs / 2;
      this.hasStoodStill ||= lateMs > Math.min(standstillMs, allowedMs);
      this.afterReadingOutput(() => this.check());
    }, delayMs);
  }

  /** Whatever is already in the pipe counts: our own lateness is not the bot's. */
  private afterReadingOutput(next: () => void): void {
    setImmediate(() => this.isStopped || next());
  }

  private check(): void {
    const { limitMs, wallMs } = this;
    const reading = readMeter(this.meter, this.pid);
    this.dueMs = wallMs;
    this.had?.add(reading, wallMs);
    const had = (this.had ??= new TimeHad(reading, this.wallMs));
    if (had.ms < limitMs && wallMs < limitMs * 2 + patienceMs) this.checkIn(limitMs - had.ms);
    // It may have answered, and gone to sleep, just before the meter was read.
    else this.afterReadingOutput(() => this.expire({ limitMs, stall: this.stall(had) }));
  }

  private stall(had: TimeHad): Stall | null {
    if (this.hasStoodStill) return 'paused';
    // Such as Java's compiler, whose threads cost a bot nothing while there are cores to spare.
    const wasCrowded = had.overlapMs > this.limitMs / 10 && had.waitedMs > this.limitMs;
    const isInDoubt = this.meter === 'wall' || wasCrowded || had.wasStopped || had.wasComputerFull;
    return had.ms < this.limitMs || isInDoubt ? 'starved' : null;
  }
}
