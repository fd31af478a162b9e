import { existsSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Game } from '@shared/games/game';
import type { Kit } from '@shared/games/kit';
import { megabyte } from '@shared/limits';
import { sum } from '@shared/collections';
import { type BotFile, type BotSource, hashOf } from '@main/files/bot-source';
import { flush } from '@main/files/flush';
import { sha256 } from '@main/files/hash';
import { passingName } from '@main/files/leftovers';
import { rename } from '@main/files/rename';
import { isSourceOf, runtimeOf } from '../languages/registry';
import type { Command, Host, Toolchain } from '../languages/runtime';
import type { Enclosure } from '../sandbox/enclosure';
import { runTool } from '../sandbox/run-tool';
import { layOutSources } from './lay-out-sources';

export interface Recipe {
  readonly source: BotSource;
  readonly kit: Kit;
  readonly kitFiles: readonly BotFile[];
  readonly toolchain: Toolchain;
  readonly enclosure: Enclosure;
  /** The folder that builds are kept in. It is safe to delete. */
  readonly cache: string;
  /** Whether the bot runs once per action, and so is worth a host. */
  readonly isHosted: boolean;
}

export interface BuiltBot {
  readonly command: Command;
  readonly host: Host | null;
  readonly enclosure: Enclosure;
  /** The folder of its files, if any of them is something other than code. */
  readonly dataFolder: string | null;
  /** See `Runtime.missingPackage`. */
  readonly missingPackage?: RegExp;
}

export type BuildOutcome = (
  | (BuiltBot & { readonly kind: 'built'; readonly startUpMs: number })
  | { readonly kind: 'failed'; readonly reason: string; readonly output: string }
) & {
  /** The games that its source looks written for. */
  readonly resembles: readonly Pick<Game, 'id' | 'name'>[];
};

/** Raise it whenever a runtime builds differently or the Java host changes. */
const recipeVersion = 5;
const entryFile = 'entry.txt';
/** Compilers need more room than the bots that they make. */
export const compilerLimits = { memoryMb: 4096, diskMb: 512 };

/** Builds a bot, unless that has been done before. Throws a `BuildFailure` if the fault is its own. */
export async function buildBot(recipe: Recipe): Promise<BuiltBot> {
  const { source, kit, kitFiles, toolchain, enclosure, isHosted } = recipe;
  const runtime = runtimeOf(source.language);
  const tools = { toolchain, kit, helpers: enclosure.helpers, isHosted };
  const kitHashes = kitFiles.map(({ content }) => sha256(content));
  const ingredients = [recipeVersion, hashOf(source), toolchain, kit, kitHashes, isHosted];
  const destination = placeFor(recipe, ingredients);

  await buildOnce(destination, async (folder) => {
    const home = runtime.primer && (await primedHome(recipe, runtime.primer(toolchain)));
    const run = (command: Command) =>
      runTool(command, { ...enclosure, ...compilerLimits }, folder, home);
    return runtime.build({
      ...tools,
      ...(await layOutSources(folder, source, kit, kitFiles)),
      folder,
      run,
    });
  });

  const entry = await readFile(join(destination, entryFile), 'utf8');
  const build = { ...tools, folder: destination, entry, memoryMb: enclosure.memoryMb };
  const data = source.files.filter(
    ({ path }) => path !== source.mainFile && !isSourceOf(runtime, path),
  );
  // Its own files are copied into its folder, and should not use up its room.
  const ownMb =
    data.length > 0
      ? Math.ceil(sum(source.files.map(({ content }) => content.length + 4096)) / megabyte) + 1
      : 0;
  return {
    command: runtime.launch(build),
    host: isHosted ? (runtime.host?.(build) ?? null) : null,
    enclosure: { ...enclosure, code: destination, diskMb: enclosure.diskMb + ownMb },
    dataFolder: data.length > 0 ? join(destination, 'source') : null,
    missingPackage: runtime.missingPackage,
  };
}

/** A build that worked with no sandbox must not pass the sandbox's own test, so they are kept apart. */
export function placeFor({ cache, enclosure }: Recipe, ingredients: readonly unknown[]): string {
  const key = JSON.stringify([enclosure.confinement.kind, ingredients]);
  return join(cache, sha256(key).slice(0, 24));
}

/** What a compiler's home folder holds once its primer has run there. */
async function primedHome(recipe: Recipe, primer: Command): Promise<string> {
  const destination = placeFor(recipe, [recipeVersion, recipe.toolchain, primer]);
  await buildOnce(destination, async (folder) => {
    await mkdir(join(folder, 'home'));
    return runTool(primer, { ...recipe.enclosure, ...compilerLimits }, join(folder, 'home'));
  });
  return join(destination, 'home');
}

/** Works in a scratch folder and renames it, so that a build is either whole or absent. */
export async function buildOnce(destination: string, build: (folder: string) => Promise<string>) {
  if (existsSync(join(destination, entryFile))) return;
  // Only this folder is private. What is inside must be open to a bot that runs as another user.
  await mkdir(dirname(destination), { recursive: true, mode: 0o700 });
  const folder = await mkdtemp(join(dirname(destination), `${passingName()}-`));
  try {
    await writeFile(join(folder, entryFile), await build(folder));
    await seal(folder);
    await rename(folder, destination).catch((error: unknown) => {
      // Another process may have just finished the same build.
      if (!existsSync(join(destination, entryFile))) throw error;
    });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Opens every file to all, whatever the user's umask, and sees it onto the disk. */
async function seal(folder: string): Promise<void> {
  for (const name of ['', ...(await readdir(folder, { recursive: true }))]) {
    const path = join(folder, name);
    const facts = await stat(path);
    await chmod(path, facts.mode & 0o100 ? 0o755 : 0o644);
    if (facts.isFile()) flush(path);
  }
}
