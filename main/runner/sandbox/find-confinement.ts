import { delimiter, join } from 'node:path';
import { isFile } from '../languages/find-programs';
import { askProgram } from '../languages/probe';
import type { Confinement } from './enclosure';
import { sandboxExec } from './seatbelt';

/** These run inside the sandbox, so they must be among the system's own files. */
const systemFolders = ['/usr/bin', '/bin'];

/** The sandbox that this computer has, which may yet fail its self-test. Rejects with why there is none. */
export async function findConfinement(): Promise<Confinement> {
  if (process.env.RINGSIDE_SANDBOX === 'off') throw new Error('RINGSIDE_SANDBOX is set to off.');
  if (process.platform === 'darwin' && isFile(sandboxExec)) return { kind: 'seatbelt' };
  if (process.platform !== 'linux') throw new Error('Ringside has no sandbox for this system.');

  const bwrap = find('bwrap', 'bubblewrap', [
    ...(process.env.PATH ?? '').split(delimiter),
    ...systemFolders,
  ]);
  const help = await askProgram({ program: bwrap, args: ['--help'] });
  if (!help.includes('--size')) throw new Error('The sandbox needs bubblewrap 0.7 or newer.');
  return {
    kind: 'bubblewrap',
    bwrap,
    prlimit: find('prlimit', 'util-linux', systemFolders),
    setpriv: process.getuid?.() === 0 ? find('setpriv', 'util-linux', systemFolders) : null,
    canForbidNamespaces: help.includes('--disable-userns'),
  };
}

function find(name: string, packageName: string, folders: readonly string[]): string {
  const path = folders
    .map((folder) => join(folder, name))
    .find((found) => found.startsWith('/') && isFile(found));
  if (path) return path;
  throw new Error(
    `${name} is not installed. On Debian or Ubuntu, run: sudo apt install ${packageName}`,
  );
}
