import { basename, dirname, resolve } from 'node:path';
import { isBuildOutput } from '@shared/clutter';
import { sum } from '@shared/collections';
import { manifestFile } from '@shared/games/packs/manifest';
import { InputError } from '@shared/input-error';
import { limits, megabyte } from '@shared/limits';
import { listed } from '@shared/words';
import { itemOnDisk } from '@main/features/entries/disk-items';
import { Intake } from '@main/features/entries/intake';
import type { FileItem, Item, ZipItem } from '@main/features/entries/item';
import type { BotFile } from '@main/files/bot-source';
import { decodeText } from '@main/files/decode-text';
import { causeOf, withUserPath } from '@main/files/file-errors';
import type { PackSource } from '@main/files/pack-source';
import { isJarName } from '@main/runner/build/build-jar';
import { runtimes } from '@main/runner/languages/registry';
import { isCodinGameFolder, packOfJar } from './codingame/pack-of-jar';
import { packFromFiles } from './pack-from-files';

const maxWrappers = 8;

/**
 * Reads a pack from its folder, its `game.json`, a zip or a CodinGame referee. `notes` says what was
 * assumed. Each line of an `InputError` is a fault.
 */
export async function readPack(path: string): Promise<PackSource & { notes: readonly string[] }> {
  const root = basename(path) === manifestFile ? dirname(path) : path;
  try {
    const { files, notes } = await Intake.during(async (intake) => {
      const { item, manifest } = await findRoot(await itemOnDisk(root, intake));
      if (!manifest || item.kind === 'file') return packOfJar(item, intake);
      return { files: await gather(await item.list(), manifest), notes: [] };
    });
    return { ...packFromFiles(files), path: resolve(root), notes };
  } catch (error) {
    throw new InputError(causeOf(error).replace(/^/gm, () => `${root}: `));
  }
}

async function gather(items: readonly Item[], manifest: FileItem): Promise<BotFile[]> {
  const manifestText = decodeText(await manifest.read());
  const located: { path: string; item: FileItem | ZipItem }[] = [];

  async function visit(siblings: readonly Item[], prefix: string): Promise<void> {
    // What a compiler left beside a project, such as Cargo's `target`, is not part of the pack.
    const isProject = siblings.some(({ name }) =>
      runtimes.some(({ projectFiles }) => projectFiles?.test(name)),
    );
    for (const child of siblings) {
      const path = prefix + child.name;
      if (child.kind !== 'folder') located.push({ path, item: child });
      else if (!isProject || !isBuildOutput(child) || manifestText.includes(`${path}/`))
        await visit(await withUserPath(path, child.list), `${path}/`);
      if (located.length > limits.entryFiles)
        throw new InputError(`The pack holds more than the limit of ${limits.entryFiles} files.`);
    }
  }
  await visit(items, '');
  if (sum(located.map((file) => file.item.size)) > limits.entryBytes)
    throw new InputError(
      `The pack is larger than the limit of ${limits.entryBytes / megabyte} MB.`,
    );

  const files: BotFile[] = [];
  for (const { path, item: file } of located)
    files.push({ path, content: await withUserPath(path, file.read) });
  return files;
}

/** Where `game.json` is, beneath any folders that only wrap it. A CodinGame referee has none. */
async function findRoot(item: Item, depth = 0): Promise<{ item: Item; manifest?: FileItem }> {
  if (item.kind === 'file' && isJarName(item.name)) return { item };
  if (item.kind === 'file')
    throw new InputError(
      `A pack is a folder with a ${manifestFile} in it, a zip of one, or the jar of a CodinGame referee.`,
    );
  const items = await item.list();
  const manifest = items.find(
    (each): each is FileItem => each.kind === 'file' && each.name === manifestFile,
  );
  if (manifest) return { item, manifest };

  const misnamed = items.find(({ name }) => name.toLowerCase().startsWith(manifestFile));
  if (misnamed) throw new InputError(`Rename ${misnamed.name} to ${manifestFile}.`);
  if (await isCodinGameFolder(items)) return { item };
  const folders = items.filter((each) => each.kind === 'folder');
  const [only, second] = folders;
  if (only && !second && depth < maxWrappers) return findRoot(only, depth + 1);
  const packs: string[] = [];
  for (const folder of folders) {
    const inside = await folder.list().catch(() => []);
    if (inside.some(({ name }) => name === manifestFile)) packs.push(folder.name);
  }
  const hint = packs.length > 0 ? ` Choose the folder ${listed(packs, 'or')} inside it.` : '';
  throw new InputError(`There is no ${manifestFile} here, so this is not a pack.${hint}`);
}
