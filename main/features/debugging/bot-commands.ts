import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import type { Game } from '@shared/games/game';
import { kitOf } from '@shared/games/game-tools';
import { InputError } from '@shared/input-error';
import type { VersionRecord } from '@shared/records/entries';
import { readKit } from '@main/play/builder';
import type { PlayServices } from '@main/play/play-services';
import { layOutSources } from '@main/runner/build/lay-out-sources';
import { runtimeOf } from '@main/runner/languages/registry';
import {
  type BuildContext,
  BuildFailure,
  type Command,
  type Runtime,
} from '@main/runner/languages/runtime';

const helpers = 'helpers';
/** For a runtime that is told how large its heap may be. */
const memoryMb = 1024;

/**
 * Lays a version out in a folder, with its kit, and gives the commands that Ringside would use on
 * it: builds to run in that folder, and a launch to run one level down. None of them is run here.
 */
export async function layOutBot(
  services: PlayServices,
  game: Game,
  version: VersionRecord,
  folder: string,
) {
  const { installation, library, toolchains } = services;
  const { language } = version;
  const runtime = runtimeOf(language);
  const { compile, outside, helpers: needed = [] } = runtime.debugger;
  const kit = kitOf(game, language);
  const tools = { toolchain: await toolchains.require(language), kit, helpers, isHosted: false };
  const source = { ...version, files: library.entries.files(version.id) };

  for (const name of needed) {
    const from = join(installation.resources, 'runtimes', name);
    await cp(from, join(folder, helpers, name), { recursive: true });
  }
  try {
    const laidOut = await layOutSources(
      folder,
      source,
      kit,
      await readKit(installation, game, kit),
    );
    const context = { ...tools, ...laidOut, folder };
    const commands: Command[] = [];
    const run = (command: Command) => (commands.push(command), Promise.resolve(''));
    const entry = await runtime.build({ ...context, run });
    const forDebugging = (list: readonly Command[]) =>
      compile ? list.map((command) => ({ ...command, args: compile(command.args) })) : [];
    const steps = commands.slice(0, -1);
    const builds = await waysToBuild(runtime, context, steps.length);
    const launch = runtime.launch({ ...tools, folder: '..', entry, memoryMb });
    return {
      steps: forDebugging(steps),
      builds: forDebugging(builds),
      launch: (await outside?.(launch)) ?? launch,
    };
  } catch (error) {
    if (!(error instanceof BuildFailure)) throw error;
    throw new InputError(`This bot cannot be built. ${error.message}`);
  }
}

/** Told that each attempt at its last step has failed, a runtime goes through all that it has. */
async function waysToBuild(
  runtime: Runtime,
  context: Omit<BuildContext, 'run'>,
  earlierSteps: number,
) {
  const attempts: Command[] = [];
  const refusal = new BuildFailure('The command was not run.', 'Try the next way.');
  const run = (command: Command) => {
    attempts.push(command);
    return attempts.length > earlierSteps ? Promise.reject(refusal) : Promise.resolve('');
  };
  await runtime.build({ ...context, run }).catch((error: unknown) => {
    if (error !== refusal) throw error;
  });
  return attempts.slice(earlierSteps);
}
