import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import type { Game } from '@shared/games/game';
import type { VersionRecord } from '@shared/ipc/records';
import { limits } from '@shared/limits';
import type { Cores } from '../engine/cores';
import { readFolder } from '../entries/read-folder';
import { gamesResembled } from '../entries/resemblance';
import { sha256 } from '../files/hash';
import { gameResource, type Installation } from '../installation';
import type { Library } from '../store/library';
import { botEnvironment } from './bot-environment';
import { layOutSources } from './lay-out-sources';
import { runtimes } from './registry';
import { BuildFailure, type Command, type Toolchain } from './runtime';
import type { Toolchains } from './toolchains';

export type BuildOutcome = (
  | { readonly kind: 'built'; readonly command: Command }
  | { readonly kind: 'failed'; readonly reason: string; readonly output: string }
) & {
  /** The ids of the games that its source looks written for. */
  readonly resembles: readonly string[];
};

/** Raised whenever the way that bots are built changes, so that old builds are not reused. */
const recipeVersion = 1;
const buildDeadlineMs = 120_000;
const entryFile = 'entry.txt';

/** Builds each version once, and keeps the result in a cache that is safe to delete. */
export class Builder {
  private readonly outcomes = new Map<string, Promise<BuildOutcome>>();

  constructor(
    private readonly installation: Installation,
    private readonly library: Library,
    private readonly toolchains: Toolchains,
    private readonly cores: Cores,
  ) {}

  async build(game: Game, version: VersionRecord): Promise<BuildOutcome> {
    const toolchain = await this.toolchains.require(version.language);
    const key = JSON.stringify([game.id, version.hash, toolchain]);
    let outcome = this.outcomes.get(key);
    if (!outcome) {
      outcome = this.buildOnce(game, version, toolchain);
      this.outcomes.set(key, outcome);
      // Our own failure, such as a full disk, may be gone by the next try.
      outcome.catch(() => this.outcomes.delete(key));
    }
    return outcome;
  }

  private async buildOnce(
    game: Game,
    version: VersionRecord,
    toolchain: Toolchain,
  ): Promise<BuildOutcome> {
    const runtime = runtimes[version.language];
    const source = { ...version, files: this.library.entries.files(version.id) };
    const resembles = gamesResembled(source.files);
    const kit = game.kits[version.language] ?? {};
    const kitFiles = kit.folder
      ? await readFolder(gameResource(this.installation, game.id, 'kits', kit.folder))
      : [];
    const tools = { toolchain, kit, helpers: join(this.installation.resources, 'runtimes') };
    const ingredients = [
      recipeVersion,
      game.id,
      version.hash,
      toolchain,
      kit,
      kitFiles.map(({ content }) => sha256(content)),
    ];
    const destination = join(
      this.library.folder,
      'builds',
      sha256(JSON.stringify(ingredients)).slice(0, 24),
    );
    try {
      if (!existsSync(join(destination, entryFile))) {
        await this.cores.use(() =>
          buildAtomically(destination, async (folder) => {
            const laidOut = await layOutSources(folder, source, kit, kitFiles);
            return runtime.build({
              ...tools,
              ...laidOut,
              folder,
              run: (command) => runTool(command, folder),
            });
          }),
        );
      }
    } catch (error) {
      if (!(error instanceof BuildFailure)) throw error;
      return { kind: 'failed', reason: error.message, output: error.output, resembles };
    }
    const entry = await readFile(join(destination, entryFile), 'utf8');
    return {
      kind: 'built',
      command: runtime.launch({ ...tools, folder: destination, entry }),
      resembles,
    };
  }
}

/** Works in a scratch folder and renames it, so that a build is either whole or absent. */
async function buildAtomically(destination: string, build: (folder: string) => Promise<string>) {
  await mkdir(dirname(destination), { recursive: true });
  const folder = await mkdtemp(`${destination}-`);
  try {
    await writeFile(join(folder, entryFile), await build(folder));
    await rename(folder, destination).catch((error: unknown) => {
      // Another process may have just finished the same build.
      if (!existsSync(join(destination, entryFile))) throw error;
    });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function runTool(command: Command, folder: string): Promise<string> {
  const run = await execa(command.program, command.args, {
    cwd: folder,
    env: botEnvironment(command, folder),
    extendEnv: false,
    stdin: 'ignore',
    all: true,
    reject: false,
    timeout: buildDeadlineMs,
    killSignal: 'SIGKILL',
    killDescendants: true,
  });
  if (!run.failed) return run.all;
  if (run.timedOut)
    throw new BuildFailure(`It took more than ${buildDeadlineMs / 1000} s to compile.`);
  if (run.exitCode === undefined && !run.isTerminated && !run.isMaxBuffer)
    throw new Error(run.shortMessage);
  const output = run.all.replaceAll(`${folder}/`, '').replace(/(?<![\w/])source\//g, '');
  throw new BuildFailure('It does not compile.', output.slice(0, limits.keptBytesPerTurn));
}
