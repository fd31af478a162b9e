import { existsSync, lstatSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { shellEnv } from 'shell-env';
import { listFolder } from '@main/files/list-folder';

const loginShellDeadlineMs = 3000;
const commonFolders = ['/usr/local/bin', '/opt/homebrew/bin', '/usr/bin'];

/**
 * Programs with these names: on PATH, then on the login shell's PATH, which an app started from
 * its icon does not inherit, then in the usual places. In those, `~` is the home folder,
 * `%NAME%` an environment variable, and a part that ends in `*` any folder that starts so.
 */
export async function* findPrograms(names: readonly string[], usualPlaces: readonly string[] = []) {
  const seen = new Set<string>();
  function* within(folders: readonly string[]) {
    for (const name of names) {
      for (const folder of folders.filter(isAbsolute)) {
        const path = join(folder, executableName(name));
        if (!seen.has(path) && isFile(path)) yield path;
        seen.add(path);
      }
    }
  }
  yield* within((process.env.PATH ?? '').split(delimiter));
  yield* within(await loginShellPath());
  yield* within([...commonFolders, ...usualPlaces.flatMap(expand)]);
}

export function executableName(name: string): string {
  return process.platform === 'win32' && !name.endsWith('.bat') ? `${name}.exe` : name;
}

export function isFile(path: string): boolean {
  try {
    return isAppAlias(path) ? !lstatSync(path).isDirectory() : statSync(path).isFile();
  } catch {
    return false;
  }
}

/** How Windows offers the Store's programs. Such a link can be started, but Node cannot follow it. */
function isAppAlias(path: string): boolean {
  return /[\\/]Microsoft[\\/]WindowsApps[\\/]/i.test(path);
}

let loginShellAnswer: Promise<string[]> | undefined;

function loginShellPath(): Promise<string[]> {
  // A start-up file can wait for input for ever, hence the deadline.
  loginShellAnswer ??= Promise.race([
    shellEnv().then(({ PATH }) => PATH?.split(delimiter) ?? []),
    sleep(loginShellDeadlineMs, [], { ref: false }),
  ]).catch(() => []);
  return loginShellAnswer;
}

/** Newest versions first. */
function expand(pattern: string): string[] {
  const path = pattern
    .replace(/^~/, () => homedir())
    .replace(/%(\w+)%/, (variable, name: string) => process.env[name] || variable);
  const [, parent, prefix = '', rest = ''] = /^(.*?)\/([^/*]*)\*(.*)$/.exec(path) ?? [];
  if (parent === undefined) return [path];
  return listFolder(parent)
    .filter((name) => name.startsWith(prefix))
    .reverse()
    .map((name) => join(parent, name, rest));
}

/** Where asdf and mise keep the versions of a tool. */
export function versionManagerFolders(tool: string): string[] {
  return [`~/.asdf/installs/${tool}/*/bin`, `~/.local/share/mise/installs/${tool}/*/bin`];
}

/** A folder of each conda environment, for a tool whose environment is not the active one. */
export function condaFolders(folder: string): string[] {
  const roots = ['~/miniforge3', '~/miniconda3', '~/anaconda3', '~/micromamba', '~/.conda'];
  return ['%CONDA_PREFIX%', ...roots.flatMap((root) => [root, `${root}/envs/*`])].map(
    (prefix) => `${prefix}/${folder}`,
  );
}

/** A program and its libraries. Not its whole prefix, which may be the user's home folder. */
export function installedParts(program: string): string[] {
  const names = ['lib', 'lib64', 'libexec', 'include', 'etc', 'pyvenv.cfg'];
  const parts = [program, isAppAlias(program) ? program : realpathSync(program)].flatMap((path) => [
    dirname(path),
    ...names.map((name) => join(dirname(dirname(path)), name)),
  ]);
  // The prefix of /bin/sh is the root, whose etc is not a part of anything.
  return [...new Set(parts)].filter((part) => part !== '/etc' && existsSync(part));
}
