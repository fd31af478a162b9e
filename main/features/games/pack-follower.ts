import { dirname, resolve } from 'node:path';
import type { PackCheck } from '@shared/debugging/pack-check';
import { InputError } from '@shared/input-error';
import type { CheckReport, PackOutcome } from '@shared/ipc/games';
import type { JobKey } from '@shared/records/jobs';
import { quoted } from '@shared/words';
import { approvePack } from '@main/features/entries/house-bots';
import type { PackSource } from '@main/files/pack-source';
import { type Job, JobCancelled } from '@main/play/jobs';
import type { PlayServices } from '@main/play/play-services';
import { asInputError, type Follower, Saves } from '@main/play/saves';
import { packOf } from '@main/store/pack-store';
import { addPack } from './add-pack';
import { checkSource, unreadPack } from './check/check-pack';
import { packFromFiles } from './pack-from-files';
import { readPack } from './read-pack';

interface FollowedPack {
  readonly path: string;
  /** Whether its saves may run without a sandbox. */
  readonly isApproved: boolean;
}

type Reading = PackSource | InputError;

/** Checks packs for the window. A followed folder's save that passes becomes the newest version. */
export class PackFollower implements Follower {
  readonly topic = 'checks';
  /** By game, as are the rest. */
  private readonly saves = new Saves<string>();
  private readonly reports = new Map<string, CheckReport>();
  /** The folders that have been read. A first reading is no save, if the library has its version. */
  private readonly known = new Set<string>();

  constructor(private readonly services: PlayServices) {}

  followed(id: string): FollowedPack | null {
    const json = this.services.library.preferences.get(`followed-pack:${id}`);
    return json === null ? null : (JSON.parse(json) as FollowedPack);
  }

  reportOf(id: string): CheckReport | null {
    return this.reports.get(id) ?? null;
  }

  /** A game that is on offer keeps its version until the folder has passed a check. */
  async follow(given: string): Promise<PackOutcome> {
    const path = resolve(given);
    const source = await readPack(path).catch(asInputError);
    if (source instanceof InputError) return { faults: faultsIn(source, path) };
    const { id } = source.game;
    const change = this.isShown(id) ? 'unchanged' : addPack(this.services, source).change;
    this.record(id, { path, isApproved: false });
    this.reports.delete(id);
    this.saves.forget(id);
    this.known.delete(id);
    return { game: id, change };
  }

  async stop(id: string): Promise<void> {
    this.record(id, null);
    await this.services.jobs.cancel(jobOf(id));
    this.reports.delete(id);
  }

  approve(id: string): void {
    const followed = this.followed(id);
    if (followed) this.record(id, { ...followed, isApproved: true });
  }

  /** The followed folder, or else the library's version. */
  async checkNow(id: string): Promise<void> {
    const { games } = this.services.library;
    const followed = this.followed(id);
    const read = async () =>
      followed ? readPack(followed.path) : packFromFiles(games.files(games.get(id)));
    await this.check(id, await read().catch(asInputError), followed);
  }

  /** A check takes seconds, so it is not waited for, and tells of its own end. */
  async look(): Promise<boolean> {
    for (const { id, hash, isHidden } of this.services.library.games.packs()) {
      const path = this.followed(id)?.path;
      if (isHidden || path === undefined) continue;
      const reading = await this.saves.readNew(id, [path], () => readPack(path));
      const followed = this.followed(id);
      if (!reading || followed?.path !== path) continue;
      const isFirst = !this.known.has(id);
      this.known.add(id);
      const isSame = !(reading instanceof InputError) && reading.game.pack?.hash === hash;
      if (!isFirst || !isSame) this.check(id, reading, followed).catch(() => {});
    }
    return false;
  }

  /** Takes the place of a check that is under way, as its files are out of date. */
  private async check(id: string, reading: Reading, followed: FollowedPack | null): Promise<void> {
    const { jobs } = this.services;
    while (jobs.runnerOf(jobOf(id)) === 'here') await jobs.cancel(jobOf(id));
    await jobs.run(jobOf(id), async (job) => {
      try {
        const check = await this.examine(id, reading, followed, job);
        job.signal.throwIfAborted();
        const isTaken = followed && !(reading instanceof InputError) && check.faults.length === 0;
        this.report(id, check, isTaken ? this.take(id, reading, followed) : null);
      } catch (error) {
        if (error instanceof JobCancelled) return;
        job.report({ type: 'problem', error });
        this.report(id, unreadPack([`Could not finish the check. ${String(error)}`]), null);
      }
    });
  }

  private async examine(id: string, reading: Reading, followed: FollowedPack | null, job: Job) {
    if (reading instanceof InputError) return unreadPack(faultsIn(reading, followed?.path ?? ''));
    const newId = reading.game.id;
    if (newId !== id && this.isShown(newId))
      return unreadPack([`game.json: id: Another game already has the id ${quoted(newId)}.`]);
    const check = await checkSource(this.services, reading, job, followed?.isApproved);
    // Its source is read from the library, before it is approved.
    if (check.needsApproval) this.services.library.games.keep(reading);
    return check;
  }

  /** A save with a new id makes a new game, which follows the folder from then on. */
  private take(id: string, source: PackSource, followed: FollowedPack) {
    const { jobs } = this.services;
    if (!this.isShown(id)) return null;
    const { game, change } = addPack(this.services, source);
    if (followed.isApproved) approvePack(this.services, packOf(game).hash);
    this.record(id, null);
    this.record(game.id, followed);
    jobs.announceChanged('games', 'entries', 'maps');
    return change;
  }

  private report(id: string, check: PackCheck, change: CheckReport['change']): void {
    const before = this.reports.get(id);
    const earlierSample = check.sample ? null : (before?.sample ?? before?.earlierSample ?? null);
    this.reports.set(id, { ...check, change, earlierSample, checkedAt: Date.now() });
    this.services.jobs.announceChanged(this.topic);
  }

  private record(id: string, followed: FollowedPack | null): void {
    const json = followed && JSON.stringify(followed);
    this.services.library.preferences.set(`followed-pack:${id}`, json);
  }

  private isShown(id: string): boolean {
    return this.services.library.games.pack(id)?.isHidden === false;
  }
}

function jobOf(id: string): JobKey {
  return { kind: 'game-check', id };
}

/** The lines of `readPack`'s error, without the path that each begins with. */
export function faultsIn({ message }: InputError, path: string): string[] {
  return message.split('\n').map((line) => {
    const root = [path, dirname(path)].find((each) => line.startsWith(`${each}: `));
    return root === undefined ? line : line.slice(root.length + 2);
  });
}
