/** Shares out the processor: each match or build holds one core, and the rest wait in line. */
export class Cores {
  private busy = 0;
  private readonly waiting = new Set<() => void>();

  constructor(readonly count: number) {}

  async use<Result>(work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    signal?.throwIfAborted();
    if (this.busy < this.count) this.busy++;
    else await this.waitInLine(signal);
    try {
      return await work();
    } finally {
      const [next] = this.waiting;
      if (next) next();
      else this.busy--;
    }
  }

  private waitInLine(signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const giveUp = () => {
        this.waiting.delete(proceed);
        reject(signal?.reason);
      };
      const proceed = () => {
        this.waiting.delete(proceed);
        signal?.removeEventListener('abort', giveUp);
        resolve();
      };
      this.waiting.add(proceed);
      signal?.addEventListener('abort', giveUp, { once: true });
    });
  }
}
