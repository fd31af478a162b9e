import { AsyncLocalStorage } from 'node:async_hooks';

/** Most urgent first. Whatever the organiser starts, such as a show's matches, is `usual`. */
const priorities = ['usual', 'practice', 'spare'] as const;

interface Claim {
  readonly priority: (typeof priorities)[number];
  /** Asks the work to stop, because something more urgent is waiting for its core. */
  readonly giveWay?: () => void;
}

interface Request extends Claim {
  /** Whether it wants every core. */
  readonly isAlone: boolean;
}

/** A build is followed by its match, which spare work would only have to give way to. */
const keptFromSpareMs = 100;

/** Shares out the processor: each match or build holds one core, and the rest wait in line. */
export class Cores {
  private readonly claims = new AsyncLocalStorage<Claim>();
  private readonly holders = new Set<Request>();
  private readonly waiting = new Map<Request, () => void>();
  private readonly leaving = new Set<Request>();

  constructor(readonly count: number) {}

  /** Every core that `work` asks for, however deep within it, is asked for with this claim. */
  claiming<Result>(claim: Claim, work: () => Result): Result {
    return this.claims.run(claim, work);
  }

  use<Result>(work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    return this.hold(false, work, signal);
  }

  /** Waits for all other work to end, and lets none begin until this has. */
  useAll<Result>(work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    return this.hold(true, work, signal);
  }

  private async hold<Result>(isAlone: boolean, work: () => Promise<Result>, signal?: AbortSignal) {
    signal?.throwIfAborted();
    const claim: Request = { priority: 'usual', ...this.claims.getStore(), isAlone };
    if (this.hasRoomFor(claim) && !this.isBehindLoneWork(claim)) this.holders.add(claim);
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

  private hasRoomFor({ isAlone }: Request): boolean {
    const [holder] = this.holders;
    return !holder || (!isAlone && !holder.isAlone && this.holders.size < this.count);
  }

  /** Cores that come free are kept for it, or its turn might never come. */
  private isBehindLoneWork(claim: Request): boolean {
    const rank = ({ priority }: Request) => priorities.indexOf(priority);
    return [...this.waiting.keys()].some((other) => other.isAlone && rank(other) <= rank(claim));
  }

  private firstInLine(): Request | undefined {
    for (const priority of priorities) {
      for (const claim of this.waiting.keys()) if (claim.priority === priority) return claim;
    }
    return undefined;
  }

  private admit(): void {
    for (let next; (next = this.firstInLine()) && this.hasRoomFor(next);)
      this.waiting.get(next)?.();
  }

  private waitInLine(claim: Request, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const giveUp = () => {
        this.waiting.delete(claim);
        reject(signal?.reason);
        // It may have kept others waiting. Those that are cancelled with it leave the line first.
        if (claim.isAlone) queueMicrotask(() => this.admit());
      };
      this.waiting.set(claim, () => {
        this.waiting.delete(claim);
        this.holders.add(claim);
        signal?.removeEventListener('abort', giveUp);
        resolve();
      });
      signal?.addEventListener('abort', giveUp, { once: true });
      if (claim.priority !== 'spare') this.makeRoom(claim);
    });
  }

  /** The work that began last has the least to lose. */
  private makeRoom({ isAlone }: Request): void {
    const willing = [...this.holders].filter((claim) => claim.giveWay && !this.leaving.has(claim));
    for (const claim of isAlone ? willing : willing.slice(-1)) {
      this.leaving.add(claim);
      claim.giveWay?.();
    }
  }
}
