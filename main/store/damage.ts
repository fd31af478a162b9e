import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { errorCode } from '@main/files/file-errors';

/** Not an `InputError`, so that it is never reported as a fault in a file being imported. */
export class DamagedLibrary extends Error {
  constructor(
    readonly file: string,
    cause: string,
  ) {
    super(`${file} ${cause}. The file has not been changed.`);
  }
}

/** The damage that an error of SQLite's stands for, or null. */
export function damageOf(error: unknown, file: string): DamagedLibrary | null {
  const code = errorCode(error);
  if (code === 'SQLITE_NOTADB')
    return new DamagedLibrary(file, 'is damaged, or is not a Ringside library');
  return code.startsWith('SQLITE_CORRUPT') ? new DamagedLibrary(file, 'is damaged') : null;
}

/** Reading every page takes too long for each start, so it is done only after this. */
export function markSuspect(file: string): void {
  try {
    writeFileSync(suspectMark(file), '');
  } catch {
    // Without the mark, the damage is found again when that page is next read.
  }
}

export function suspectMark(file: string): string {
  return `${file}-suspect`;
}

export function sizeOf(file: string): number | null {
  return statSync(file, { throwIfNoEntry: false })?.size ?? null;
}

/** Checks a library without changing it, and gives its schema version. */
export function inspect(file: string, { isThorough = existsSync(suspectMark(file)) } = {}): number {
  const size = sizeOf(file) ?? 0;
  const hasLog = Boolean(sizeOf(`${file}-wal`));
  // SQLite would take a file of one byte for a new one, and pad a last page that is cut short.
  if (size === 1) throw new DamagedLibrary(file, 'is damaged: it was cut short');
  // On closing, a writer would fold the log into the file, and a reader would leave a new log behind.
  const database = new Database(file, { readonly: hasLog, fileMustExist: true });
  try {
    const ask = (pragma: string) => database.pragma(pragma, { simple: true });
    const hasTables = database.prepare('SELECT 1 FROM sqlite_schema').get() !== undefined;
    const version = Number(ask('user_version'));
    if (version <= 0 && hasTables) throw new DamagedLibrary(file, 'is not a Ringside library');
    if (!hasLog && size % Number(ask('page_size')) !== 0)
      throw new DamagedLibrary(file, 'is damaged: it was cut short');
    if (isThorough && ask('integrity_check(1)') !== 'ok')
      throw new DamagedLibrary(file, 'is damaged');
    if (isThorough) rmSync(suspectMark(file), { force: true });
    return version;
  } catch (error) {
    throw damageOf(error, file) ?? error;
  } finally {
    database.close();
  }
}
