import { dirname, extname, resolve, sep } from 'node:path';
import { decodeText } from '@main/files/decode-text';
import { runtimeOfCode } from '@main/runner/languages/registry';
import type { FileItem, Item } from './item';

/**
 * A file that is named alone, with the files of other packages that it uses, each named by its path
 * from the folder where the packages begin. Null if it uses no package but its own.
 */
export async function withPackages(
  path: string,
  start: FileItem,
  open: (folder: string) => Promise<Item>,
): Promise<FileItem[] | null> {
  const packageUse = runtimeOfCode(start.name)?.packageUse;
  if (!packageUse) return null;
  const readUse = async ({ read }: FileItem) => packageUse(await read().then(decodeText, () => ''));
  const { folders } = await readUse(start);
  const folder = dirname(resolve(path));
  // Only the folders that the file's own package names are climbed.
  if (!folder.endsWith(folders.map((name) => sep + name).join(''))) return null;
  const root = await open(resolve(folder, ...folders.map(() => '..')));

  const prefix = folders.map((name) => `${name}/`).join('');
  const found = new Map([[prefix + start.name, start]]);
  for (const file of found.values()) {
    for (const used of (await readUse(file)).uses) {
      const name = used + extname(start.name).toLowerCase();
      const item = await itemAt(root, name.split('/'));
      if (item?.kind === 'file' && !found.has(name)) found.set(name, item);
    }
  }
  const isElsewhere = (name: string) => name.replace(/[^/]*$/, '') !== prefix;
  if (![...found.keys()].some(isElsewhere)) return null;
  return Array.from(found, ([name, item]) => ({ ...item, name }));
}

async function itemAt(from: Item, names: readonly string[]): Promise<Item | undefined> {
  let item: Item | undefined = from;
  for (const name of names) {
    if (item?.kind !== 'folder') return undefined;
    const listed: Item[] = await item.list().catch(() => []);
    item = listed.find((each) => each.name === name);
  }
  return item;
}
