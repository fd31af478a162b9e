import { AsyncLocalStorage } from 'node:async_hooks';

/** Most urgent first. Whatever the organiser starts, such as a show's matches, is `usual`. */
const priorities = ['usual', 'practice', 'spare'] as const;

interface Claim {
  readonly priority: (typeof priorities)[number];
  /** Asks the work to stop, because something more urgent is waiting for its core. */
  readonly giveWay?: () => void;
}

/** A build is followed by its match, which spare work would only have to give way to. */
const keptFromSpareMs = 100;

/** Shares out the processor: each match or build holds one core, and the rest wait in line. */
export class Cores {
  private readonly claims = new AsyncLocalStorage<Claim>();
  private readonly holders = new Set<Claim>();
  private readonly waiting = new Map<Claim, () => void>();
  private readonly leaving = new Set<Claim>();

  constructor(readonly count: number) {}

  /** Every core that `work` asks for, however deep within it, is asked for with this claim. */
  claiming<Result>(claim: Claim, work: () => Result): Result {
    return this.claims.run(claim, work);
  }

  async use<Result>(work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    signal?.throwIfAborted();
    const claim: Claim = { priority: 'usual', ...this.claims.getStore() };
    if (this.holders.size < this.count) this.holders.add(claim);
    else await this.waitInLine(claim, signal);
    try {
      return await work();
    } finally {
      this.holders.delete(claim);
      this.leaving.delete(claim);
      const next = this.firstInLine();
      if (next?.priority === 'spare' && claim.priority !== 'spare')
        setTimeout(() => this.admit(), keptFromSpareMs);
      else this.admit();
    }
  }

  private firstInLine(): Claim | undefined {
    for (const priority of priorities) {
      for (const claim of this.waiting.keys()) if (claim.priority === priority) return claim;
    }
    return undefined;
  }

  private admit(): void {
    const next = this.firstInLine();
    if (next && this.holders.size < this.count) this.waiting.get(next)?.();
  }

  private waitInLine(claim: Claim, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const giveUp = () => {
        this.waiting.delete(claim);
        reject(signal?.reason);
      };
      this.waiting.set(claim, () => {
        this.waiting.delete(claim);
        this.holders.add(claim);
        signal?.removeEventListener('abort', giveUp);
        resolve();
      });
      signal?.addEventListener('abort', giveUp, { once: true });
      if (claim.priority !== 'spare') this.makeRoom();
    });
  }

  /** The work that began last has the least to lose. */
  private makeRoom(): void {
    const latest = [...this.holders].findLast((claim) => claim.giveWay && !this.leaving.has(claim));
    if (!latest) return;
    this.leaving.add(latest);
    latest.giveWay?.();
  }
}
