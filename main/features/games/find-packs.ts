import { manifestFile } from '@shared/games/packs/manifest';
import { itemOnDisk } from '@main/features/entries/disk-items';
import { Intake } from '@main/features/entries/intake';
import type { Item } from '@main/features/entries/item';
import { decodeText } from '@main/files/decode-text';
import { isJarName } from '@main/runner/build/build-jar';
import { holdsEngine } from './codingame/jar';

const maxWrappers = 8;

/** Those that are meant as packs, sound or not. A bot with a `game.json` of its own data is not. */
export async function findPacks(paths: readonly string[]): Promise<string[]> {
  const packs: string[] = [];
  for (const path of paths) {
    const looking = Intake.during(async (intake) => isPack(await itemOnDisk(path, intake)));
    // Whatever takes the path next will say why it cannot be read.
    if (await looking.catch(() => false)) packs.push(path);
  }
  return packs;
}

async function isPack(item: Item, depth = 0): Promise<boolean> {
  if (item.kind === 'file') return marksPack(item);
  const items = await item.list();
  const hasConfig = items.some(({ kind, name }) => kind === 'folder' && name === 'config');
  for (const child of items) {
    // A bot may keep the referee's jar beside it, to test with.
    const counts = child.name === manifestFile || hasConfig || items.length === 1;
    if (counts && (await marksPack(child))) return true;
  }
  const [only, second] = items;
  return only?.kind === 'folder' && !second && depth < maxWrappers && isPack(only, depth + 1);
}

async function marksPack(item: Item): Promise<boolean> {
  if (item.kind !== 'file') return false;
  if (item.name === manifestFile)
    return /\b(referee|seats)["']?\s*:/.test(decodeText(await item.read()));
  return isJarName(item.name) && holdsEngine({ path: item.name, content: await item.read() });
}
