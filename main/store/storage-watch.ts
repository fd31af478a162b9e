import { setTimeout as sleep } from 'node:timers/promises';
import { megabyte } from '@shared/limits';
import { describeStorageFault, requireRoom } from '@main/files/storage-faults';
import type { Library } from './library';

const [shortestWaitMs, longestWaitMs] = [500, 30_000];
const roomToGoOn = 2 * megabyte;

/** Holds work back while the disk is full or the library is read-only, and says why. */
export class StorageWatch {
  /** False where nobody is there to mend the fault, as in a script: the work then fails. */
  isPatient = true;
  onChange: (problem: string | null) => void = () => {};
  private readonly waiting = new Map<symbol, string>();

  constructor(private readonly library: Library) {}

  /** What is being waited for, or null. */
  get problem(): string | null {
    return this.waiting.values().next().value ?? null;
  }

  /**
   * Runs `work` again after each storage fault, so it must start from what the library holds.
   * Rejects with the signal's reason if that ends a wait.
   */
  async persist<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    // The wait grows, in case the disk has room for the test but not for the work.
    for (let waitMs = shortestWaitMs; ; waitMs = Math.min(2 * waitMs, longestWaitMs)) {
      try {
        return await work();
      } catch (error) {
        const problem = describeStorageFault(error, this.library.folder);
        if (problem === null || !this.isPatient) throw error;
        await this.waitOut(problem, waitMs, signal);
      }
    }
  }

  /** Tries a small write, and says why it failed. Null if it did not. */
  findFault(): string | null {
    try {
      requireRoom(this.library.folder, roomToGoOn);
      this.library.preferences.set('storage-tested-at', String(Date.now()));
      return null;
    } catch (error) {
      const fault = describeStorageFault(error, this.library.folder);
      if (fault === null) throw error;
      return fault;
    }
  }

  private async waitOut(problem: string, waitMs: number, signal: AbortSignal): Promise<void> {
    const ticket = Symbol();
    this.change(() => this.waiting.set(ticket, problem));
    try {
      await sleep(waitMs, null, { signal });
      while (this.findFault() !== null) await sleep(shortestWaitMs, null, { signal });
    } catch (error) {
      signal.throwIfAborted();
      throw error;
    } finally {
      this.change(() => this.waiting.delete(ticket));
    }
  }

  private change(step: () => void): void {
    const before = this.problem;
    step();
    if (this.problem !== before) this.onChange(this.problem);
  }
}
