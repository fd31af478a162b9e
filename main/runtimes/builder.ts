import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { execa } from 'execa';
import type { VersionRecord } from '@shared/ipc/records';
import { limits } from '@shared/limits';
import type { Cores } from '../engine/cores';
import type { BotFile } from '../entries/bot-source';
import { decodeText } from '../files/decode-text';
import { sha256 } from '../files/hash';
import type { Library } from '../store/library';
import { botEnvironment } from './bot-environment';
import { runtimes } from './registry';
import { BuildFailure, type Command, type Runtime, type Toolchain } from './runtime';
import type { Toolchains } from './toolchains';

export type BuildOutcome =
  | { readonly kind: 'built'; readonly command: Command }
  | { readonly kind: 'failed'; readonly reason: string; readonly output: string };

/** Raised whenever the way that bots are built changes, so that old builds are not reused. */
const recipeVersion = 1;
const buildDeadlineMs = 120_000;
const entryFile = 'entry.txt';

/** Builds each version once, and keeps the result in a cache that is safe to delete. */
export class Builder {
  private readonly outcomes = new Map<string, Promise<BuildOutcome>>();

  constructor(
    private readonly library: Library,
    private readonly toolchains: Toolchains,
    private readonly cores: Cores,
  ) {}

  async build(version: VersionRecord): Promise<BuildOutcome> {
    const toolchain = await this.toolchains.require(version.language);
    const key = sha256(JSON.stringify([recipeVersion, version.hash, toolchain])).slice(0, 24);
    let outcome = this.outcomes.get(key);
    if (!outcome) {
      outcome = this.buildOnce(version, toolchain, join(this.library.folder, 'builds', key));
      this.outcomes.set(key, outcome);
      // Our own failure, such as a full disk, may be gone by the next try.
      outcome.catch(() => this.outcomes.delete(key));
    }
    return outcome;
  }

  private async buildOnce(
    version: VersionRecord,
    toolchain: Toolchain,
    folder: string,
  ): Promise<BuildOutcome> {
    const runtime = runtimes[version.language];
    try {
      if (!existsSync(join(folder, entryFile))) {
        await this.cores.use(() => this.compile(version, toolchain, folder));
      }
    } catch (error) {
      if (!(error instanceof BuildFailure)) throw error;
      return { kind: 'failed', reason: error.message, output: error.output };
    }
    const entry = await readFile(join(folder, entryFile), 'utf8');
    return { kind: 'built', command: runtime.launch({ toolchain, folder, entry }) };
  }

  /** Works in a scratch folder and renames it, so that a build is either whole or absent. */
  private async compile(version: VersionRecord, toolchain: Toolchain, destination: string) {
    const runtime = runtimes[version.language];
    await mkdir(dirname(destination), { recursive: true });
    const folder = await mkdtemp(`${destination}-`);
    try {
      const files = await writeSources(runtime, this.library.entries.files(version.id), folder);
      const mainFile = buildPath(version.mainFile);
      const run = (command: Command) => runTool(command, folder);
      const entry = await runtime.build({ toolchain, folder, files, mainFile, run });
      await writeFile(join(folder, entryFile), entry);
      await rename(folder, destination).catch((error: unknown) => {
        // Another process may have just finished the same build.
        if (!existsSync(join(destination, entryFile))) throw error;
      });
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }
}

async function writeSources(runtime: Runtime, files: readonly BotFile[], folder: string) {
  const recode = (content: Uint8Array) => runtime.recode?.(content) ?? decodeText(content);
  for (const { path, content } of files) {
    const isSource = runtime.extensions.includes(extname(path).toLowerCase());
    await mkdir(dirname(join(folder, 'source', path)), { recursive: true });
    for (const target of new Set([`source/${path}`, buildPath(path)])) {
      await writeFile(join(folder, target), isSource ? recode(content) : content);
    }
  }
  return files.map(({ path }) => buildPath(path));
}

/** Tools know an extension only in lower case. */
function buildPath(path: string): string {
  return `source/${path.replace(/\.\w+$/, (extension) => extension.toLowerCase())}`;
}

async function runTool(command: Command, folder: string): Promise<void> {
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
  if (!run.failed) return;
  if (run.timedOut)
    throw new BuildFailure(`It took more than ${buildDeadlineMs / 1000} s to compile.`);
  if (run.exitCode === undefined && !run.isTerminated && !run.isMaxBuffer)
    throw new Error(run.shortMessage);
  const output = run.all.replaceAll(`${folder}/`, '').replace(/(?<![\w/])source\//g, '');
  throw new BuildFailure('It does not compile.', output.slice(0, limits.keptBytesPerTurn));
}
