import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Analyst } from './analysis/analyst';
import { InputError } from '@shared/input-error';
import { Cores } from './engine/cores';
import { Engine } from './engine/engine';
import { causeOf } from './files/file-errors';
import type { Installation } from './installation';
import { installBuiltInMaps } from './maps/built-in-maps';
import { LiveMatches } from './matches/live-matches';
import { Builder } from './runtimes/builder';
import { Sandboxes } from './runtimes/sandbox/sandboxes';
import { Toolchains } from './runtimes/toolchains';
import { BackupThread } from './store/backup-thread';
import { Library } from './store/library';
import { libraryFile } from './store/open-library';
import { describeStorageFault } from './store/storage-faults';
import { StorageWatch } from './store/storage-watch';
import { Approvals } from './trials/approvals';

/** What the window and the command line are both built on. */
export interface Services {
  readonly installation: Installation;
  readonly library: Library;
  readonly storage: StorageWatch;
  readonly backups: BackupThread;
  readonly cores: Cores;
  readonly toolchains: Toolchains;
  readonly sandboxes: Sandboxes;
  readonly approvals: Approvals;
  readonly builder: Builder;
  readonly engine: Engine;
  readonly analyst: Analyst;
  readonly liveMatches: LiveMatches;
  /** Call it once nothing is being played. */
  close(): Promise<void>;
}

export async function openServices(
  installation: Installation,
  dataFolder: string,
  jobs = availableParallelism(),
): Promise<Services> {
  const library = openLibrary(installation, dataFolder);
  const cores = new Cores(jobs);
  const toolchains = new Toolchains(library.preferences);
  const helpers = join(installation.resources, 'runtimes');
  const sandboxes = new Sandboxes(helpers, library, toolchains, cores);
  const engine = new Engine(installation.matchWorker, cores);
  const analyst = new Analyst(installation.analysisWorker, libraryFile(dataFolder));
  const backups = new BackupThread(installation.backupWorker, library);
  return {
    installation,
    library,
    storage: new StorageWatch(library),
    backups,
    cores,
    toolchains,
    sandboxes,
    engine,
    analyst,
    approvals: new Approvals(library, toolchains, sandboxes),
    builder: new Builder(installation, library, toolchains, sandboxes, cores),
    liveMatches: new LiveMatches(),
    async close() {
      await Promise.all([engine.close(), analyst.close(), backups.close()]);
      library.close();
    },
  };
}

function openLibrary(installation: Installation, folder: string): Library {
  let library: Library | undefined;
  try {
    library = new Library(folder);
    installBuiltInMaps(library, installation);
    return library;
  } catch (error) {
    library?.close();
    throw new InputError(describeStorageFault(error, folder) ?? `${folder}: ${causeOf(error)}`);
  }
}
