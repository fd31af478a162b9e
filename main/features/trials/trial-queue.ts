import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@shared/input-error';
import type { PlayServices } from '@main/play/play-services';
import { Progress } from '@main/runner/engine/progress';
import { playTrial } from './play-trial';
import { SparringPartners } from './sparring-partners';
import { versionStatuses } from './statuses';

/** How long a trial may keep a core while real matches are being played. */
const patienceMs = 2000;
const pollMs = 250;

interface Listeners {
  readonly onTried: () => void;
  readonly onError: (error: unknown) => void;
}

/** Tries every version that has not been tried, one at a time, in the background. */
export class TrialQueue {
  private readonly stopping = new AbortController();
  private readonly partners: SparringPartners;
  /** Versions too slow to be tried beside a tournament. They wait for a quiet moment. */
  private readonly putOff = new Set<number>();
  private work = Promise.resolve();
  private isDue = false;

  constructor(
    private readonly services: PlayServices,
    private readonly listeners: Listeners,
  ) {
    this.partners = new SparringPartners(services);
  }

  /** Call it when there may be something new to try. Resolves once there is nothing left. */
  wake(): Promise<void> {
    if (!this.isDue) this.work = this.work.then(() => this.drain()).catch(this.listeners.onError);
    this.isDue = true;
    return this.work;
  }

  /** A trial under way is dropped, and played afresh at the next start. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await this.work;
    this.partners.close();
  }

  private get isBusy(): boolean {
    return this.services.liveMatches.list().length > 0;
  }

  private async drain(): Promise<void> {
    this.isDue = false;
    while (!this.stopping.signal.aborted) {
      const statuses = await versionStatuses(this.services);
      const untried = [...statuses].flatMap(([id, status]) => (status === 'untried' ? [id] : []));
      if (untried.length === 0) return;
      if (!this.isBusy) this.putOff.clear();
      const next = untried.find((id) => !this.putOff.has(id));
      await (next === undefined ? sleep(pollMs) : this.tryOut(next));
    }
  }

  private async tryOut(versionId: number): Promise<void> {
    const { trials } = this.services.library;
    const progress = new Progress();
    const givingWay = new AbortController();
    const signal = AbortSignal.any([this.stopping.signal, givingWay.signal]);
    let heldMs = 0;
    const watch = setInterval(() => {
      if (this.isBusy && progress.read().waitingOn !== null) heldMs += pollMs;
      if (heldMs > patienceMs) givingWay.abort();
    }, pollMs);
    try {
      signal.throwIfAborted();
      await this.services.storage.persist(signal, async () => {
        const fault = await playTrial(this.services, this.partners, versionId, progress, signal);
        trials.save(versionId, fault);
      });
    } catch (error) {
      if (signal.aborted) {
        this.putOff.add(versionId);
        return;
      }
      this.listeners.onError(error);
      trials.save(versionId, {
        reason: 'Ringside could not play its trial.',
        output: messageOf(error),
        fix: 'This is not the bot’s fault. Mend the cause, and try again.',
      });
    } finally {
      clearInterval(watch);
    }
    this.listeners.onTried();
  }
}
