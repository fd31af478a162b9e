import { lstatSync, readlinkSync } from 'node:fs';
import { release } from 'node:os';
import { dirname } from 'node:path';
import { megabyte } from '@shared/limits';
import { listFolder } from '@main/files/list-folder';
import type { Command } from '../languages/runtime';
import { type Confinement, type Enclosure, maxProcesses } from './enclosure';

export type Bubblewrap = Extract<Confinement, { kind: 'bubblewrap' }>;

/** Where things are, as a bot sees them. */
export const inside = { folder: '/bot', code: '/code' } as const;

const systemFolders = [
  '/usr',
  '/bin',
  '/sbin',
  '/lib',
  '/lib32',
  '/lib64',
  '/nix/store',
  '/home/linuxbrew/.linuxbrew',
];
/** What runtimes need from /etc. The rest of it is none of a bot's business. */
const neededSettings = /^(alternatives|ld\.so\.cache|crypto-policies|(java|jvm|php).*)$/;

/** Before Linux 5.14 the cap would count all of the user's processes, not just the sandbox's. */
const countsProcessesApart = release().localeCompare('5.14', 'en', { numeric: true }) >= 0;

let systemMounts: string[] | undefined;

/** Left to itself, bubblewrap makes parent folders that only root could enter. */
function show(path: string): string[] {
  return ['--perms', '0755', '--dir', dirname(path), '--ro-bind', path, path];
}

function mountSystem(): string[] {
  const settings = listFolder('/etc').filter((name) => neededSettings.test(name));
  return [...systemFolders, ...settings.map((name) => `/etc/${name}`)].flatMap((path) => {
    const facts = lstatSync(path, { throwIfNoEntry: false });
    if (!facts) return [];
    return facts.isSymbolicLink() ? ['--symlink', readlinkSync(path), path] : show(path);
  });
}

function isWithin(path: string, folders: readonly string[]): boolean {
  return folders.some((folder) => path === folder || path.startsWith(`${folder}/`));
}

/** What the sandbox shows. Only the bot's folder can be written to, and it has a fixed size. */
export function mountArguments(enclosure: Enclosure, command: Command, marker: string): string[] {
  const { helpers, reads, code, hidden, diskMb } = enclosure;
  const shown = [helpers, ...reads, ...(command.reads ?? [])].filter(
    (path) => !isWithin(path, systemFolders),
  );
  const isExposed = isWithin(hidden, [...systemFolders, ...shown]);
  return [
    (systemMounts ??= mountSystem()),
    shown.flatMap(show),
    isExposed ? ['--tmpfs', hidden, '--remount-ro', hidden] : [],
    code === null ? [] : ['--ro-bind', code, inside.code],
    ['--proc', '/proc', '--dev', '/dev', '--dir', marker],
    ['--perms', '0777', '--size', String(diskMb * megabyte), '--tmpfs', inside.folder],
    ['--remount-ro', '/dev', '--remount-ro', '/', '--chdir', inside.folder],
  ].flat();
}

export function namespaceArguments({ setpriv, canForbidNamespaces }: Bubblewrap): string[] {
  const apart = [
    '--unshare-pid',
    '--unshare-net',
    '--unshare-ipc',
    '--unshare-uts',
    '--die-with-parent',
  ];
  if (setpriv !== null) return apart;
  return [...apart, '--unshare-user', ...(canForbidNamespaces ? ['--disable-userns'] : [])];
}

/** The programs that apply the caps inside the sandbox, each then replacing itself with the next. */
export function limitArguments(
  { prlimit, setpriv }: Bubblewrap,
  enclosure: Enclosure,
  userId: number,
): string[] {
  return [
    setpriv === null ? [] : [setpriv, `--reuid=${userId}`, `--regid=${userId}`, '--clear-groups'],
    // Data rather than address space, which Node and Java reserve far more of than they use.
    [
      prlimit,
      `--data=${enclosure.memoryMb * megabyte}`,
      `--fsize=${enclosure.diskMb * megabyte}`,
      '--core=0',
    ],
    setpriv !== null || countsProcessesApart ? [`--nproc=${maxProcesses}`] : [],
    '--',
  ].flat();
}
