import { availableParallelism } from 'node:os';
import { Cores } from './engine/cores';
import { Engine } from './engine/engine';
import { withUserPath } from './files/file-errors';
import type { Installation } from './installation';
import { installBuiltInMaps } from './maps/built-in-maps';
import { LiveMatches } from './matches/live-matches';
import { Builder } from './runtimes/builder';
import { Toolchains } from './runtimes/toolchains';
import { Library } from './store/library';

/** What the window and the command line are both built on. */
export interface Services {
  readonly installation: Installation;
  readonly library: Library;
  readonly cores: Cores;
  readonly toolchains: Toolchains;
  readonly builder: Builder;
  readonly engine: Engine;
  readonly liveMatches: LiveMatches;
  /** Call it once nothing is being played. */
  close(): Promise<void>;
}

export async function openServices(
  installation: Installation,
  dataFolder: string,
  jobs = availableParallelism(),
): Promise<Services> {
  const library = await withUserPath(dataFolder, () => new Library(dataFolder));
  installBuiltInMaps(library, installation);
  const cores = new Cores(jobs);
  const toolchains = new Toolchains(library.preferences);
  const engine = new Engine(installation.matchWorker, cores);
  return {
    installation,
    library,
    cores,
    toolchains,
    engine,
    builder: new Builder(installation, library, toolchains, cores),
    liveMatches: new LiveMatches(),
    async close() {
      await engine.close();
      library.close();
    },
  };
}
