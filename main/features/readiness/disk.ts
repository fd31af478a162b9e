import { statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { megabyte } from '@shared/limits';
import type { PlayServices } from '@main/play/play-services';
import { type Judgement, ok, problem, unchecked, warning } from './judgement';

interface Disk {
  readonly folder: string;
  /** Null if the disk does not tell. */
  readonly freeBytes: number | null;
}

interface Disks {
  /** Why the library cannot be written to, and the remedy. */
  readonly fault: string | null;
  readonly library: Disk;
  /** Compilers work here, and so do bots that have no sandbox. */
  readonly temporary: Disk;
}

const gigabyte = 1024 * megabyte;
const leastBytes = 100 * megabyte;

export function readDisks({ library, storage }: PlayServices): Disks {
  return {
    fault: storage.findFault(),
    library: diskOf(library.folder),
    temporary: diskOf(tmpdir()),
  };
}

function diskOf(folder: string): Disk {
  try {
    const { bavail, blocks, bsize } = statfsSync(folder);
    return { folder, freeBytes: blocks > 0 ? bavail * bsize : null };
  } catch {
    return { folder, freeBytes: null };
  }
}

export function judgeDisks({ fault, library, temporary }: Disks): Judgement[] {
  const ofLibrary = fault
    ? problem('No result can be saved.', fault)
    : judgeDisk(library, gigabyte);
  const ofTemporary = judgeDisk(temporary, leastBytes);
  return ofTemporary.status === 'ok' ? [ofLibrary] : [ofLibrary, ofTemporary];
}

function judgeDisk({ folder, freeBytes: bytes }: Disk, plentyBytes: number): Judgement {
  if (bytes === null) return unchecked(`Ringside cannot tell how much space is free in ${folder}.`);
  if (bytes >= plentyBytes) return ok(`${sizeOf(bytes)} is free for the library.`);
  return (bytes < leastBytes ? problem : warning)(
    `Only ${sizeOf(bytes)} is free. Play stops when the disk is full.`,
    `Free some space on the disk that holds ${folder}.`,
  );
}

function sizeOf(bytes: number): string {
  return bytes < gigabyte
    ? `${Math.floor(bytes / megabyte)} MB`
    : `${(bytes / gigabyte).toFixed(1)} GB`;
}
