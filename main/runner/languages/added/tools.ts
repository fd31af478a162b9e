// Finds the programs that an added language's commands name.
import { constants, existsSync } from 'node:fs';
import { access } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { basename, isAbsolute, join, resolve, sep } from 'node:path';
import { InputError } from '@shared/input-error';
import { findPrograms, installedParts, isFile } from '../find-programs';
import { isInstallStub } from '../install-stubs';
import { askProgram } from '../probe';
import type { Command, Toolchain } from '../runtime';
import { placeholdersIn } from './commands';

/** The commands are part of the toolchain, so a change to either of them builds every bot again. */
interface AddedToolchain extends Toolchain {
  /** With their programs found, and their placeholders still in. */
  readonly commands: {
    readonly build: Command | null;
    readonly run: Command;
    /** These succeed outside the sandbox, and so must inside it. */
    readonly checks: readonly Command[];
  };
}

/** Null for the toolchain of one of Ringside's own languages. */
export function commandsOf(toolchain: Toolchain | AddedToolchain) {
  return 'commands' in toolchain ? toolchain.commands : null;
}

/** False for a command that starts what the build made. */
export function startsTool({ program }: Command): boolean {
  return placeholdersIn(program).length === 0;
}

/** Rejects, naming the program, if it cannot be run here. */
export async function locate({ program }: Command): Promise<string> {
  const isPath = isAbsolute(program);
  if (!isPath && basename(program) !== program) {
    throw new InputError(
      `Give the full path of ${program}. For a program that the build makes, write {output}.`,
    );
  }
  for await (const path of isPath ? [program] : findPrograms([program.replace(/\.exe$/i, '')])) {
    if (!isFile(path) || (await isInstallStub(path))) continue;
    await access(path, constants.X_OK).catch(() => {
      throw new InputError(`${path} is not a program that can be run.`);
    });
    return path;
  }
  const advice = isPath ? 'Check the path.' : 'Install it, or give its full path.';
  throw new InputError(`The program ${program} was not found. ${advice}`);
}

export async function findTools(build: Command | null, run: Command): Promise<AddedToolchain> {
  const found = async (command: Command) =>
    startsTool(command) ? { ...command, program: await locate(command) } : command;
  const commands = { build: build && (await found(build)), run: await found(run) };
  const all = [commands.build ?? [], commands.run].flat();
  const tools = [...new Map(all.filter(startsTool).map((tool) => [tool.program, tool])).values()];
  const answers = await Promise.all(tools.map(askVersion));
  return {
    program: tools.at(-1)?.program ?? '',
    version: answers.map(({ version }) => version).join(', '),
    parts: [
      ...new Set([
        ...tools.flatMap(({ program }) => installedParts(program)),
        ...all.flatMap(pathsNamedIn),
      ]),
    ],
    commands: { ...commands, checks: answers.flatMap(({ check }) => check ?? []) },
  };
}

/** Not every program has `--version`. One that has can be tried in the sandbox with it. */
async function askVersion({ program, env }: Command) {
  const check = { program, args: ['--version'], env };
  const answer = await askProgram(check).catch(() => null);
  const number = /\d+(?:\.\d+)+/.exec(answer ?? '') ?? [];
  return { version: [basename(program), ...number].join(' '), check: answer ? check : null };
}

/** Such as a `.jar` or a folder of libraries, which the sandbox must show too. */
function pathsNamedIn({ args, env = {} }: Command): string[] {
  const holds = (folder: string, path: string) => join(path, sep).startsWith(join(folder, sep));
  const isPrivate = (path: string) =>
    [homedir(), tmpdir(), '/etc'].some((folder) => holds(path, folder)) ||
    ['/dev', '/proc', '/sys'].some((folder) => holds(folder, path));
  return [...args, ...Object.values(env)]
    .flatMap((word) => word.replace(/^-\w(?=\/)/, '').split(sep === '/' ? /[=:]/ : /[=;]/))
    .filter((path) => isAbsolute(path) && existsSync(path))
    .map((path) => resolve(path))
    .filter((path) => !isPrivate(path));
}
