import { BrowserWindow } from 'electron';
import log from 'electron-log/main.js';
import { InputError } from '@shared/input-error';
import { completeHouseBots } from '@main/features/entries/house-bots';
import { keepVersionsTried } from '@main/features/trials/trial-queue';
import type { Services } from '@main/services';
import { listBackups } from '@main/store/backups';
import { restoreLibrary } from '@main/store/restore';
import { followJobs } from './announcements';
import { createHandlers } from './handlers';
import type { Handlers } from './ipc';
import { offerRestart } from './recovery';

/** Ringside starts these itself, and starts them again with the next library. */
const backgroundJobs = ['trials', 'followed-sources'];

interface Opened {
  readonly services: Services;
  readonly handlers: Handlers;
  readonly close: () => Promise<void>;
}

/** The library that the window works on. A restore closes it, and opens another in its place. */
export class LibrarySession {
  private opened: Promise<Opened>;
  private jobs!: Services['jobs'];

  constructor(
    services: Services,
    private readonly reopen: () => Promise<Services>,
  ) {
    this.opened = Promise.resolve(this.start(services));
  }

  get isRoomOpen(): boolean {
    return this.jobs.runnerOf({ kind: 'room' }) === 'here';
  }

  /** A call that arrives during a restore waits for its end. */
  async handlers(): Promise<Handlers> {
    return (await this.opened).handlers;
  }

  async close(): Promise<void> {
    await (await this.opened).close();
  }

  private start(services: Services): Opened {
    this.jobs = services.jobs;
    services.library.onDamage((damage) => void offerRestart(damage));
    try {
      completeHouseBots(services);
    } catch (error) {
      // A full or read-only library still opens, and gets them another time.
      log.warn(error);
    }
    const handlers = createHandlers(services, (path) => this.restore(opened, path));
    const stopFollowing = followJobs(services);
    keepVersionsTried(services);
    const close = () => {
      stopFollowing();
      return services.close();
    };
    const opened: Opened = { services, handlers, close };
    return opened;
  }

  private async restore({ services, close }: Opened, path: string): Promise<void> {
    const { library, jobs } = services;
    const { folder } = library;
    if (!listBackups(folder).some((backup) => backup.path === path))
      throw new InputError('This backup is no longer in the backups folder.');
    if (library.shows.onAir !== null)
      throw new InputError('A show is on the projector. Close the show first.');
    if (this.isRoomOpen) throw new InputError('The room is open. Close the room first.');
    const busy = jobs.activity().jobs.find(({ key }) => !backgroundJobs.includes(key.kind));
    if (busy) {
      throw new InputError(
        `Ringside is busy with this job: ${busy.key.kind.replace('-', ' ')}. Stop it, or wait until it ends.`,
      );
    }

    const restoring = close().then(() => restoreLibrary(folder, path, { backsUpFirst: true }));
    // After a failure, the library that is opened again is the one that was there.
    this.opened = Promise.allSettled([restoring]).then(async () => this.start(await this.reopen()));
    await this.opened;
    await restoring;
    // All that the page remembers is of the former library.
    for (const window of BrowserWindow.getAllWindows()) window.webContents.reload();
  }
}
