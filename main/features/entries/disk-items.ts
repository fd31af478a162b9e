import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { isClutter } from '@shared/clutter';
import { InputError } from '@shared/input-error';
import { byName } from '@main/files/list-folder';
import type { Intake } from './intake';
import { isZipName, type Item, once } from './item';
import { listZip } from './zip-items';

export async function itemOnDisk(path: string, intake: Intake): Promise<Item> {
  const facts = await stat(path);
  // macOS stores an accent apart from its letter; source code and people do not.
  const name = basename(resolve(path)).normalize();
  if (facts.isDirectory()) return { kind: 'folder', name, list: once(() => list(path, intake)) };
  if (!facts.isFile()) throw new InputError('This path is neither a file nor a folder.');
  const { size } = facts;
  const read = once(async () => {
    intake.admitBytes(size);
    return readFile(path);
  });
  if (!isZipName(name)) return { kind: 'file', name, size, read };
  return { kind: 'zip', name, size, read, list: once(() => listZip(path, intake, 1)) };
}

/** Links are not followed: a submission must not pull in files from elsewhere on this computer. */
async function list(folder: string, intake: Intake): Promise<Item[]> {
  const names = (await readdir(folder, { withFileTypes: true }))
    .filter((entry) => (entry.isFile() || entry.isDirectory()) && !isClutter(entry.name))
    .map(({ name }) => name)
    .sort(byName);
  intake.admitFiles(names.length);
  // A file that cannot be examined fails when it is wanted, and not its neighbours with it.
  const unreadable = (name: string, error: unknown): Item => ({
    kind: 'file',
    name,
    size: 0,
    read: () => Promise.reject(error),
  });
  return Promise.all(
    names.map((name) =>
      itemOnDisk(join(folder, name), intake).catch((error: unknown) => unreadable(name, error)),
    ),
  );
}
