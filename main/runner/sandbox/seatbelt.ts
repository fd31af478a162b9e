import { existsSync, realpathSync } from 'node:fs';
import type { Command } from '../languages/runtime';
import type { Enclosure } from './enclosure';

export const sandboxExec = '/usr/bin/sandbox-exec';

const systemFolders = [
  '/System/Library',
  '/System/Volumes/Preboot/Cryptexes',
  '/usr',
  '/bin',
  '/opt/homebrew',
  '/Library/Developer',
  '/Library/Frameworks',
  '/Applications/Xcode.app',
  '/private/var/db/dyld',
  '/private/var/db/timezone',
  '/private/var/select',
];

/** What to put before a command on macOS. Paths are parameters, so none needs quoting. */
export function seatbeltPrefix(
  enclosure: Enclosure,
  command: Command,
  folder: string,
): [string, ...string[]] {
  const { helpers, reads, code, hidden } = enclosure;
  const real = (paths: readonly string[]) =>
    paths.filter((path) => existsSync(path)).map((path) => realpathSync(path));
  const shown = real([...systemFolders, helpers, ...reads, ...(command.reads ?? [])]);
  const parameters = {
    ...Object.fromEntries(shown.map((path, index) => [`SHOWN${index}`, path])),
    HIDDEN: real([hidden])[0] ?? hidden,
    CODE: code === null ? folder : realpathSync(code),
    FOLDER: folder,
  };
  // Of the rules that match, the last one decides.
  const profile = `(version 1)
    (deny default)
    (allow process-fork process-exec sysctl-read file-read-metadata)
    (allow signal process-info* (target same-sandbox))
    (allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
    (allow file-read* file-map-executable (literal "/") (literal "/dev/random") (literal "/dev/urandom")
      ${shown.map((_, index) => `(subpath (param "SHOWN${index}"))`).join(' ')})
    (deny file-read-data (subpath (param "HIDDEN")))
    (allow file-read* file-map-executable (subpath (param "CODE")))
    (allow file-read* file-write* (subpath (param "FOLDER")) (literal "/dev/null") (subpath "/dev/fd"))`;
  const definitions = Object.entries(parameters).flatMap(([name, value]) => [
    '-D',
    `${name}=${value}`,
  ]);
  return [sandboxExec, ...definitions, '-p', profile];
}
