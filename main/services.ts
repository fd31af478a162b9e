import { join } from 'node:path';
import { InputError } from '@shared/input-error';
import { Analyst } from './features/analysis/analyst';
import { installShippedPacks } from './features/games/shipped-packs';
import { upgradeGradings } from './features/grading/record-grounds';
import { recordOlderPlaces } from './features/tournaments/record-outcome';
import { upgradeVerdicts } from './features/lab/run-comparison';
import { causeOf } from './files/file-errors';
import type { Installation } from './files/installation';
import { describeStorageFault, storageFaultOf } from './files/storage-faults';
import { AddedLanguages } from './play/added-languages';
import { Approvals } from './play/approvals';
import { Builder } from './play/builder';
import { installBuiltInMaps } from './play/built-in-maps';
import { clearLeftovers } from './play/clear-leftovers';
import { Jobs } from './play/jobs';
import type { PlayServices } from './play/play-services';
import { Sandboxes } from './runner/build/sandboxes';
import { Cores } from './runner/cores';
import { defaultCoreCount } from './runner/engine/core-count';
import { Engine } from './runner/engine/engine';
import { systemMeter } from './runner/engine/meters';
import { Toolchains } from './runner/languages/toolchains';
import { BackupThread } from './store/backup-thread';
import { readBotLimits } from './store/bot-limits';
import { Library } from './store/library';
import { libraryFile } from './store/open-library';
import { StorageWatch } from './store/storage-watch';

/** What the window and the command line are both built on. */
export interface Services extends PlayServices {
  readonly addedLanguages: AddedLanguages;
  readonly backups: BackupThread;
  readonly sandboxes: Sandboxes;
  readonly analyst: Analyst;
  /** Cancels every job, and waits until their bots are gone. */
  close(): Promise<void>;
}

export async function openServices(
  installation: Installation,
  dataFolder: string,
  coreCount = defaultCoreCount(systemMeter),
): Promise<Services> {
  // First, as it may make room on a full disk.
  await clearLeftovers(dataFolder);
  const library = openLibrary(installation, dataFolder);
  const addedLanguages = new AddedLanguages(library);
  addedLanguages.refresh();
  const cores = new Cores(coreCount);
  const toolchains = new Toolchains(library.preferences);
  const helpers = join(installation.resources, 'runtimes');
  const sandboxes = new Sandboxes(
    helpers,
    dataFolder,
    () => readBotLimits(library),
    toolchains,
    cores,
  );
  const engine = new Engine(installation.matchWorker, cores);
  const analyst = new Analyst(installation.analysisWorker, libraryFile(dataFolder));
  const backups = new BackupThread(installation.backupWorker, library);
  const storage = new StorageWatch(library);
  const jobs = new Jobs(library.folder, storage);
  return {
    installation,
    library,
    storage,
    addedLanguages,
    backups,
    cores,
    toolchains,
    sandboxes,
    engine,
    analyst,
    approvals: new Approvals(library, toolchains, sandboxes),
    builder: new Builder(installation, library, toolchains, sandboxes, cores),
    jobs,
    async close() {
      await jobs.stop();
      await Promise.all([engine.close(), analyst.close(), backups.close()]);
      addedLanguages.close();
      library.close();
    },
  };
}

function openLibrary(installation: Installation, folder: string): Library {
  let library: Library | undefined;
  try {
    library = new Library(folder);
    installBuiltInMaps(library, installation);
    installShippedPacks(library, installation);
    upgradeGradings(library);
    recordOlderPlaces(library);
    upgradeVerdicts(library);
    return library;
  } catch (error) {
    library?.close();
    // A folder that may not be written to is a wrong choice. A disk that fails is not.
    if ((storageFaultOf(error, folder) ?? 'read-only') !== 'read-only') throw error;
    throw new InputError(describeStorageFault(error, folder) ?? `${folder}: ${causeOf(error)}`);
  }
}
