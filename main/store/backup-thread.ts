import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { DamagedLibrary } from './damage';
import type { Library } from './library';
import { libraryFile } from './open-library';

/** An error as plain data, since it would lose its class on the way between threads. */
export interface BackupFailure {
  readonly message: string;
  readonly code: string;
  readonly isDamage: boolean;
}

/** Backs the library up on another thread, so that the window answers and matches go on. */
export class BackupThread {
  private underWay: Promise<void> | null = null;

  constructor(
    private readonly workerFile: string,
    private readonly library: Library,
  ) {}

  /** Joins the backup that is under way, if there is one. */
  backUp(): Promise<void> {
    return (this.underWay ??= this.run().finally(() => (this.underWay = null)));
  }

  /** Waits, so that the thread is never ended with half a copy on the disk. */
  async close(): Promise<void> {
    await Promise.allSettled([this.underWay]);
  }

  private async run(): Promise<void> {
    const { folder } = this.library;
    const worker = new Worker(this.workerFile, { workerData: folder });
    const [failure] = (await once(worker, 'message')) as [BackupFailure | null];
    if (!failure) return;
    if (!failure.isDamage) throw Object.assign(new Error(failure.message), { code: failure.code });
    const damage = new DamagedLibrary(libraryFile(folder), 'is damaged');
    this.library.stopSaving(damage);
    throw damage;
  }
}
