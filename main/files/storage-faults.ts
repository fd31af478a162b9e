import { statfsSync } from 'node:fs';
import { messageOf } from '@shared/input-error';
import { errorCode } from './file-errors';

export type StorageFault = 'full' | 'read-only' | 'failing';

const codes: [RegExp, StorageFault][] = [
  [/^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_SHMSIZE)$/, 'full'],
  [/^(EROFS$|SQLITE_READONLY|SQLITE_CANTOPEN)/, 'read-only'],
  [/^(EIO$|SQLITE_IOERR)/, 'failing'],
];

const noRoomPattern = /^ENOSPC: no room in (.+)$/;

/** What the disk did wrong, or null if the error is of another kind. `folder` is the library's. */
export function storageFaultOf(error: unknown, folder: string): StorageFault | null {
  const message = messageOf(error);
  // A sandbox's folder is a memory disk of fixed size. Waiting would not make room in it.
  if (/'\/proc\/self\/fd\/[^']*'$/.test(message)) return null;
  // An error from a worker thread has lost its code, but its message begins with it.
  const code = errorCode(error) || (/^E[A-Z]+(?=:)/.exec(message)?.[0] ?? '');
  if (code === 'EACCES' || code === 'EPERM')
    return message.includes(`'${folder}`) ? 'read-only' : null;
  return codes.find(([pattern]) => pattern.test(code))?.[1] ?? null;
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

/** Fails as a write to a full disk would, before a program of somebody else's can. */
export function requireRoom(folder: string, bytes: number): void {
  const { bavail, blocks, bsize } = statfsSync(folder);
  // Some network and virtual disks give no size at all.
  if (blocks > 0 && bavail * bsize < bytes) throw new Error(`ENOSPC: no room in ${folder}`);
}
