import { setTimeout as sleep } from 'node:timers/promises';
import type { Game } from '@shared/games/game';
import { InputError, messageOf } from '@shared/input-error';
import type { RoomRecord } from '@shared/room/overview';
import { RoomRefusal } from '@shared/room/refusal';
import type { Analyst } from '@main/features/analysis/analyst';
import { describeStorageFault } from '@main/files/storage-faults';
import type { Job } from '@main/play/jobs';
import type { PlayServices } from '@main/play/play-services';
import type { Member } from '@main/store/room-member-store';
import { Changes } from './changes';

export type RoomServices = PlayServices & { readonly analyst: Analyst };

/** What every part of an open room shares: its record, its job, and what has gone wrong. */
export class Night {
  readonly changes: Changes;
  private readonly tasks = new Set<Promise<unknown>>();
  private readonly setbacks = new Map<string, string>();

  constructor(
    readonly services: RoomServices,
    readonly job: Job,
    public record: RoomRecord,
  ) {
    this.changes = new Changes(job);
  }

  /** A pack's newest version, so that a broken referee can be mended during the night. */
  get game(): Game {
    return this.services.library.games.get(this.record.game);
  }

  get isFrozen(): boolean {
    const { isFrozen, deadline } = this.record;
    return isFrozen || (deadline !== null && Date.now() >= deadline);
  }

  /** Why matches are not being played, or null. For the organiser only. */
  get problem(): string | null {
    return this.services.storage.problem ?? this.setbacks.values().next().value ?? null;
  }

  update(change: Partial<RoomRecord>): void {
    const record = { ...this.record, ...change };
    this.services.library.rooms.save(record);
    this.record = record;
    this.changes.forEveryone('room');
  }

  member(id: number): Member {
    const member = this.services.library.roomMembers.find(this.record.id, id);
    if (member) return member;
    throw new RoomRefusal('not-found', 'This person is not in the room.');
  }

  refuseIfFrozen(): void {
    if (this.isFrozen) throw new RoomRefusal('frozen', 'Hand-ins are closed.');
  }

  /** Records a failure that is no bot's fault. It stands until `recover` is given the same key. */
  setBack(key: string, failed: string, error: unknown): void {
    const cause = describeStorageFault(error, this.services.library.folder) ?? messageOf(error);
    const message = `${failed}, and will try again. ${cause}`;
    if (this.setbacks.get(key) === message) return;
    this.setbacks.set(key, message);
    this.changes.forOrganiser();
    if (!(error instanceof InputError)) this.job.report({ type: 'problem', error });
  }

  recover(key: string): void {
    if (this.setbacks.delete(key)) this.changes.forOrganiser();
  }

  /** Work that nobody waits for, but that the room does not close without. */
  inBackground(work: Promise<unknown>): void {
    const task = work
      .catch((error: unknown) => {
        if (!this.job.signal.aborted) this.job.report({ type: 'problem', error });
      })
      .finally(() => this.tasks.delete(task));
    this.tasks.add(task);
  }

  /** Ends early if the room closes. */
  async wait(ms: number): Promise<void> {
    await sleep(ms, null, { signal: this.job.signal }).catch(() => {});
  }

  async finishTasks(): Promise<void> {
    while (this.tasks.size > 0) await Promise.all(this.tasks);
  }
}
