import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { BackupThread } from '@main/store/backup-thread';
import { listBackups } from '@main/store/backups';
import { DamagedLibrary } from '@main/store/damage';
import { Library } from '@main/store/library';
import { createLibrary } from '@main/store/migrations/001-library';
import { libraryFile } from '@main/store/open-library';
import { lastGoodBackup, restoreLibrary } from '@main/store/restore';
import { commandLine } from '../../support/cli';
import { scratchFolder } from '../../support/scratch';
import { installation } from '../../support/services';

function using<Result>(folder: string, work: (library: Library) => Result): Result {
  const library = new Library(folder);
  try {
    return work(library);
  } finally {
    library.close();
  }
}

const noteIn = (folder: string) => using(folder, ({ preferences }) => preferences.get('note'));

/** The backup is made while its note is still only in the log. */
function backedUp(folder = scratchFolder()): string {
  using(folder, (library) => {
    library.preferences.set('note', 'backed up');
    library.backUp();
    library.preferences.set('note', 'saved since');
  });
  return folder;
}

function damage(file: string, change: (bytes: Buffer) => Buffer): Buffer {
  const bytes = change(readFileSync(file));
  writeFileSync(file, bytes);
  return bytes;
}

test.each<[string, (bytes: Buffer) => Buffer]>([
  ['cut in half', (bytes) => bytes.subarray(0, 4096 * Math.floor(bytes.length / 8192))],
  ['cut within its last page', (bytes) => bytes.subarray(0, -100)],
  ['cut to one byte', (bytes) => bytes.subarray(0, 1)],
  ['emptied', () => Buffer.alloc(0)],
  ['with a garbage header', (bytes) => bytes.fill('garbage', 0, 100)],
])('a library %s is left alone, and set aside when the backup is restored', async (_, change) => {
  const folder = backedUp();
  const bytes = damage(libraryFile(folder), change);
  expect(() => new Library(folder)).toThrow(DamagedLibrary);
  const setAside = await restoreLibrary(folder, lastGoodBackup(folder).path);
  expect(readFileSync(join(setAside, 'library.sqlite')).equals(bytes)).toBe(true);
  expect(noteIn(folder)).toBe('backed up');
});

test.each<[string, (library: Library) => Promise<unknown>]>([
  ['later', async (library) => library.backUp()],
  [
    'by the backup’s thread',
    (library) => new BackupThread(installation.backupWorker, library).backUp(),
  ],
])('a corrupt page that is met %s stops all saving, and the next start', async (_, backUp) => {
  const folder = backedUp();
  const database = new Database(libraryFile(folder));
  const sql = "SELECT rootpage FROM sqlite_schema WHERE name = 'preferences'";
  const page = database.prepare(sql).pluck().get();
  database.close();
  const bytes = damage(libraryFile(folder), (all) => all.fill(7, (page - 1) * 4096, page * 4096));

  const library = new Library(folder);
  const heard = [];
  library.onDamage((found) => heard.push(found));
  await expect(backUp(library)).rejects.toThrow(DamagedLibrary);
  const map = { game: 'scriptbot', name: 'Mine', text: 'a\n', isBuiltIn: false };
  expect(() => library.maps.save(map)).toThrow(DamagedLibrary);
  expect(heard).toHaveLength(1);
  library.close();
  expect(() => new Library(folder)).toThrow(DamagedLibrary);
  expect(readFileSync(libraryFile(folder)).equals(bytes)).toBe(true);
  expect(readdirSync(join(folder, 'backups'))).toHaveLength(1);
});

test('a damaged backup is passed over, and an open library is never replaced', async () => {
  const folder = backedUp(backedUp());
  const [newest, older] = listBackups(folder);
  damage(newest.path, (bytes) => bytes.fill(7, 8192));
  expect(lastGoodBackup(folder)).toEqual(older);
  await expect(restoreLibrary(folder, newest.path)).rejects.toThrow(/not a Ringside backup/);
  const library = new Library(folder);
  await expect(restoreLibrary(folder, older.path)).rejects.toThrow(/open in another window/);
  library.close();
  expect(noteIn(folder)).toBe('saved since');
});

test('an upgrade is backed up first, and only the last three such backups are kept', () => {
  const folder = backedUp();
  const old = join(scratchFolder(), 'old.sqlite');
  new Database(old).exec(`${createLibrary} PRAGMA user_version = 1`).close();
  for (let upgrade = 0; upgrade < 5; upgrade++) {
    copyFileSync(old, libraryFile(folder));
    new Library(folder).close();
  }
  const backups = listBackups(folder);
  expect(backups.map(({ isAutomatic }) => isAutomatic)).toEqual([true, true, true, false]);
  const backup = new Database(backups[0].path);
  expect(backup.pragma('user_version', { simple: true })).toBe(1);
  backup.close();
});

test('a newer library that was killed with saves in its log is refused untouched', () => {
  const [original, folder] = [backedUp(), scratchFolder()];
  const newer = new Database(libraryFile(original)).exec('PRAGMA user_version = 999');
  const parts = ['library.sqlite', 'library.sqlite-wal'];
  for (const part of parts) copyFileSync(join(original, part), join(folder, part));
  newer.close();
  const contents = () => parts.map((part) => readFileSync(join(folder, part), 'hex'));
  const before = contents();
  expect(() => new Library(folder)).toThrow(/newer Ringside/);
  expect(contents()).toEqual(before);
});

test('every save is synced to the disk', () => {
  const full = 2;
  expect(using(backedUp(), ({ connection }) => connection.pragma('synchronous'))).toBe(full);
});

test('the terminal backs up, offers the backup, and restores it', async () => {
  const { data, run, json } = commandLine();
  mkdirSync(data);
  using(data, ({ preferences }) => preferences.set('note', 'kept'));
  const { path } = await json('backup');
  damage(libraryFile(data), (bytes) => bytes.fill(0, 0, 100));
  expect(await run('demo')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/is damaged[^]*last backup is from.*ringside restore$/),
  });
  expect(await json('restore')).toMatchObject({ restored: path });
  expect(noteIn(data)).toBe('kept');
});

test('a restore that backs up first can be undone', async () => {
  const folder = backedUp();
  const present = noteIn(folder);
  await restoreLibrary(folder, listBackups(folder)[0].path, { backsUpFirst: true });
  expect(noteIn(folder)).toBe('backed up');
  const [newest] = listBackups(folder);
  expect(newest.reason).toBe('restore');
  await restoreLibrary(folder, newest.path);
  expect(noteIn(folder)).toBe(present);
  expect(present).not.toBe('backed up');
});
