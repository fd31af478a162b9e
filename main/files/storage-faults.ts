import { statfsSync } from 'node:fs';
import { messageOf } from '@shared/input-error';
import { errorCode, withUserPath } from './file-errors';

export type StorageFault = 'full' | 'read-only' | 'failing';

const fullCodes = /^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_SHMSIZE)$/;
const codes: [RegExp, StorageFault][] = [
  [fullCodes, 'full'],
  [/^(EROFS$|SQLITE_READONLY|SQLITE_CANTOPEN)/, 'read-only'],
  [/^(EIO$|SQLITE_IOERR)/, 'failing'],
];

const noRoomPattern = /^ENOSPC: no room in (.+)$/s;

/** What the disk did wrong, or null if the error is of another kind. `folder` is the library's. */
export function storageFaultOf(error: unknown, folder: string): StorageFault | null {
  const message = messageOf(error);
  // A sandbox's folder is a memory disk of fixed size. Waiting would not make room in it.
  if (/'\/proc\/self\/fd\/[^']*'$/.test(message)) return null;
  // An error from a worker thread has lost its code, but its message begins with it.
  const code = errorCode(error) || (/^E[A-Z]+(?=:)/.exec(message)?.[0] ?? '');
  if (code === 'EACCES' || code === 'EPERM')
    return message.includes(`'${folder}`) ? 'read-only' : null;
  const fault = codes.find(([pattern]) => pattern.test(code))?.[1] ?? null;
  // SQLite does not say why it could not make a file, or sync one.
  return /^SQLITE_(CANTOPEN|IOERR)/.test(code) && isFull(folder) ? 'full' : fault;
}

/** The cause and its remedy in words, or null if the error is of another kind. */
export function describeStorageFault(error: unknown, folder: string): string | null {
  switch (storageFaultOf(error, folder)) {
    case 'full': {
      const place = noRoomPattern.exec(messageOf(error))?.[1] ?? folder;
      return `The disk that holds ${place} is full. Free some space on it.`;
    }
    case 'read-only':
      return `The library in ${folder} is read-only. Make it writable.`;
    case 'failing':
      return `The library in ${folder} cannot be written to. Check that its disk is connected, writable and not full.`;
    case null:
      return null;
  }
}

/** Names the place that a full disk holds, which is otherwise taken to be the library. */
export function fullDiskAt(place: string, error: unknown): unknown {
  return fullCodes.test(errorCode(error)) ? noRoomIn(place) : error;
}

/** As `withUserPath`, for work that writes there. A full disk is not a fault of the input. */
export function withDestination<Result>(
  path: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  return withUserPath(path, work).catch((error: unknown) => {
    throw fullDiskAt(path, error);
  });
}

/** Fails as a write to a full disk would, before a program of somebody else's can. */
export function requireRoom(folder: string, bytes: number): void {
  const { bavail, blocks, bsize } = statfsSync(folder);
  // Some network and virtual disks give no size at all.
  if (blocks > 0 && bavail * bsize < bytes) throw noRoomIn(folder);
}

function noRoomIn(place: string): Error {
  return new Error(`ENOSPC: no room in ${place}`);
}

function isFull(folder: string): boolean {
  try {
    const { bavail, blocks, ffree, files } = statfsSync(folder);
    return (blocks > 0 && bavail === 0) || (files > 0 && ffree === 0);
  } catch {
    return false;
  }
}
