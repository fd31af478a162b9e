import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@shared/input-error';
import { limits } from '@shared/limits';
import type { Job } from '@main/play/jobs';
import type { PlayServices } from '@main/play/play-services';
import { RefereeFailure } from '@main/runner/engine/referee-failure';
import { settleMainFile } from './choose-main-file';
import { Trials } from './play-trial';
import { versionStatuses } from './statuses';

/** How long a trial may keep a core while real matches are being played. */
const patienceMs = 2000;
const pollMs = 250;

/** Keeps every version tried, whoever adds it, until the jobs are stopped. */
export function keepVersionsTried(services: PlayServices): void {
  const { jobs } = services;
  const queue = new TrialQueue(services);
  jobs.subscribe((event) => {
    if (event.type !== 'changed') return;
    if (!event.topics.includes('entries') && !event.topics.includes('runtimes')) return;
    jobs.announceChanged('trials');
    void queue.wake();
  });
  void queue.wake();
}

/** Tries every version that has not been tried, one at a time. A cancelled trial stays due. */
export class TrialQueue {
  /** Versions too slow to be tried beside a tournament. They wait for a quiet moment. */
  private readonly putOff = new Set<number>();
  private work = Promise.resolve();
  private isDue = false;

  constructor(private readonly services: PlayServices) {}

  /** Call it when there may be something new to try. Resolves once there is nothing left. */
  wake(): Promise<void> {
    const run = () =>
      this.services.jobs.run({ kind: 'trials' }, (job) =>
        this.drain(job).catch((error: unknown) => job.report({ type: 'problem', error })),
      );
    if (!this.isDue) this.work = this.work.then(run);
    this.isDue = true;
    return this.work;
  }

  private get isBusy(): boolean {
    return this.services.jobs.activity().matches.some(({ job }) => job.kind !== 'trials');
  }

  private get isHoldingCore(): boolean {
    const { matches } = this.services.jobs.activity();
    return matches.some(({ job, waitingOn }) => job.kind === 'trials' && waitingOn !== null);
  }

  /** An open room tries its own hand-ins, perhaps in another process. */
  private leftToRoom(): Set<number> {
    const { rooms, roomMembers } = this.services.library;
    const room = rooms.latest();
    return room?.isOpen ? roomMembers.versionsNotTried(room.id) : new Set();
  }

  private async drain(job: Job): Promise<void> {
    this.isDue = false;
    const trials = new Trials(this.services);
    while (!job.signal.aborted) {
      const statuses = await versionStatuses(this.services);
      const inRoom = this.leftToRoom();
      const untried = [...statuses].flatMap(([id, status]) =>
        status === 'untried' && !inRoom.has(id) ? [id] : [],
      );
      if (untried.length === 0) return;
      if (!this.isBusy) this.putOff.clear();
      const next = untried.find((id) => !this.putOff.has(id));
      await (next === undefined ? sleep(pollMs) : this.tryOut(next, trials, job));
    }
  }

  private async tryOut(versionId: number, trials: Trials, job: Job): Promise<void> {
    const { library, jobs } = this.services;
    const packHash = library.games.pack(library.entries.ownerOf(versionId).game)?.hash;
    const givingWay = new AbortController();
    const signal = AbortSignal.any([job.signal, givingWay.signal]);
    let heldMs = 0;
    const watch = setInterval(() => {
      if (this.isBusy && this.isHoldingCore) heldMs += pollMs;
      if (heldMs > patienceMs) givingWay.abort();
    }, pollMs);
    try {
      signal.throwIfAborted();
      await this.services.storage.persist(signal, async () => {
        const patient = { ...job, signal };
        const fault = await trials.ofVersion(versionId, patient);
        const chosenId = await settleMainFile(this.services, trials, versionId, patient, { fault });
        library.trials.save(versionId, fault);
        if (chosenId !== versionId) jobs.announceChanged('entries');
      });
    } catch (error) {
      if (signal.aborted) {
        this.putOff.add(versionId);
        return;
      }
      const fix = 'This is not the bot’s fault. Fix the cause, and try again.';
      if (error instanceof RefereeFailure) {
        const { reason, evidence } = error;
        const output = evidence.stderr.slice(-limits.keptBytesPerTurn);
        library.trials.save(versionId, { reason, output, fix, stoppedByPack: packHash });
      } else {
        job.report({ type: 'problem', error });
        const reason = 'Ringside could not play this bot’s trial.';
        library.trials.save(versionId, { reason, output: messageOf(error), fix });
      }
    } finally {
      clearInterval(watch);
    }
    job.report({ type: 'saved', topics: ['trials'] });
  }
}
