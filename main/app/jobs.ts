import { InputError } from '@shared/input-error';

interface Job {
  readonly cancellation: AbortController;
  readonly ended: Promise<unknown>;
}

/** Long work that the window started, by a key that lets it cancel the work again. */
export class Jobs {
  private readonly running = new Map<string, Job>();

  keys(): string[] {
    return [...this.running.keys()];
  }

  /** Resolves to null if the work was cancelled. */
  async run<Result>(
    key: string,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result | null> {
    if (this.running.has(key)) throw new InputError('That is already running.');
    const cancellation = new AbortController();
    const outcome = work(cancellation.signal);
    this.running.set(key, { cancellation, ended: outcome.catch(() => {}) });
    try {
      return await outcome;
    } catch (error) {
      if (error === cancellation.signal.reason) return null;
      throw error;
    } finally {
      this.running.delete(key);
    }
  }

  /** Resolves once the work has stopped. */
  async cancel(key: string): Promise<void> {
    this.running.get(key)?.cancellation.abort();
    await this.ended(key);
  }

  /** Resolves once the work has stopped, however it ends. */
  async ended(key: string): Promise<void> {
    await this.running.get(key)?.ended;
  }

  async cancelAll(): Promise<void> {
    await Promise.all(this.keys().map((key) => this.cancel(key)));
  }
}

const tournamentPrefix = 'tournament:';

export function tournamentJob(id: number): string {
  return tournamentPrefix + id;
}

export function runningTournaments(jobs: Jobs): number[] {
  return jobs
    .keys()
    .filter((key) => key.startsWith(tournamentPrefix))
    .map((key) => Number(key.slice(tournamentPrefix.length)));
}
