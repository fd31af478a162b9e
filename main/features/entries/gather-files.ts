import { isBuildOutput } from '@shared/clutter';
import { about, InputError } from '@shared/input-error';
import { limits, megabyte } from '@shared/limits';
import type { BotFile } from '@main/files/bot-source';
import { isCodeFile } from './identify-bot';
import { checkEntrySize } from './intake';
import { type FileItem, type Item, stemOf, type ZipItem } from './item';
import { referencesOf } from './neighbours';

/** Zips may be larger than the entry inside them, as they often hold build output too. */
const maxZipBytes = 4 * limits.entryBytes;

interface Located {
  readonly path: string;
  readonly item: FileItem | ZipItem;
}

interface Search {
  readonly skips: (item: Item, prefix: string) => boolean;
  readonly opensZips: boolean;
}

const skipsNothing = () => false;

/**
 * Reads the files of one bot. Zips are opened, and build output kept, only when there is no source
 * without them: a zip beside the source is the bot's data, and `out/` may be all that there is.
 */
export async function gatherFiles(items: readonly Item[]): Promise<BotFile[]> {
  const [only, second] = items;
  if (only && !second && only.kind === 'folder') return gatherFiles(await only.list());

  for (const opensZips of [false, true]) {
    const located = await locate(items, { skips: isBuildOutput, opensZips });
    if (!located.some(({ path }) => isCodeFile(path))) continue;
    const files = await readAll(located);
    // A folder that the source imports is source, whatever it is called. `bin/Debug` never is.
    const imported = new Set(files.flatMap((file) => [...referencesOf(file)]));
    const skips = (item: Item, prefix: string) =>
      isBuildOutput(item) &&
      (/(^|\/)bin\/$/i.test(prefix) || !imported.has(item.name.toLowerCase()));
    return readAll(await locate(items, { skips, opensZips }));
  }
  return readAll(await locate(items, { skips: skipsNothing, opensZips: true }));
}

async function locate(items: readonly Item[], { skips, opensZips }: Search): Promise<Located[]> {
  const located: Located[] = [];
  let zipBytes = 0;
  async function visit(item: Item, prefix: string): Promise<void> {
    if (skips(item, prefix)) return;
    if (item.kind === 'file' || (item.kind === 'zip' && !opensZips)) {
      located.push({ path: prefix + item.name, item });
      return checkEntrySize(located.length, 0);
    }
    if (item.kind === 'zip') zipBytes += item.size;
    if (zipBytes > maxZipBytes) {
      throw new InputError(
        `The zips in this submission are far larger than an entry's limit of ${limits.entryBytes / megabyte} MB.`,
      );
    }
    const children = await item.list().catch((error: unknown) => {
      throw prefix === '' && items.length === 1 ? error : about(prefix + item.name, error);
    });
    for (const child of children) await visit(child, `${prefix}${stemOf(item)}/`);
  }
  for (const item of items) await visit(item, '');
  return located;
}

async function readAll(located: readonly Located[]): Promise<BotFile[]> {
  const bytes = located.reduce((total, { item }) => total + item.size, 0);
  checkEntrySize(located.length, bytes);
  const files: BotFile[] = [];
  for (const { path, item } of located) files.push({ path, content: await item.read() });
  return files;
}
