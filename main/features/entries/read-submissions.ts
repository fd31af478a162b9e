import { basename, dirname } from 'node:path';
import { itemAt } from '@shared/collections';
import { plainText } from '@shared/plain-text';
import { numberRepeats } from '@shared/words';
import type { VersionRecord } from '@shared/records/entries';
import { causeOf } from '@main/files/file-errors';
import { itemOnDisk } from './disk-items';
import { type Examination, examineFiles } from './examine-files';
import {
  type Bundle,
  bundleOf,
  bundlesAmong,
  bundlesIn,
  isExport,
  nameOfFolder,
} from './find-bundles';
import { gatherFiles } from './gather-files';
import { isCodeFile } from './identify-bot';
import { Intake, type IntakeOptions } from './intake';
import { type Item, stemOf } from './item';
import { Neighbours } from './neighbours';
import { withPackages } from './packages-on-disk';
import { isOneProject } from './side-by-side';

/** One person's bot as it was found. One that cannot be read has a problem in place of a source. */
export type Proposal = Examination &
  Pick<Bundle, 'origin' | 'name' | 'author' | 'handIn'> & {
    /** The version of the library that it was named as. */
    readonly stored?: VersionRecord;
  };

/** For a proposal that has no source. */
export function describeRefusal({ origin, problem }: Proposal): string {
  return `${plainText(origin)}: ${problem}`;
}

interface ReadOptions extends IntakeOptions {
  /** Each path holds many bots, even if it looks like one. */
  readonly holdsEveryone?: boolean;
}

/**
 * Finds the submissions in any mix of files, folders and zips, in submission order. None is ever
 * dropped, and no two have the same author and name.
 */
export function readSubmissions(
  paths: readonly string[],
  options: ReadOptions = {},
): Promise<Proposal[]> {
  return Intake.during(async (intake) => {
    const proposals: Proposal[] = [];
    for (const bundle of await findBundles(paths, intake, options.holdsEveryone ?? false)) {
      options.signal?.throwIfAborted();
      proposals.push(await readBundle(bundle));
    }
    return withDistinctIdentities(proposals);
  }, options);
}

/** Reads a file, a folder or a zip as exactly one bot, named after it. */
export function readOneSubmission(path: string): Promise<Proposal> {
  return Intake.during(async (intake) =>
    readBundle(await bundleAt(path, await openPath(path, intake), intake)),
  );
}

async function readBundle({ items, mainFile, ...identity }: Bundle): Promise<Proposal> {
  const { name } = identity;
  try {
    return { ...identity, ...examineFiles(await gatherFiles(items), { name, mainFile }) };
  } catch (error) {
    return { ...identity, files: [], source: null, problem: causeOf(error) };
  }
}

/** A path that cannot be opened becomes a folder that says why when it is listed. */
function openPath(path: string, intake: Intake): Promise<Item> {
  return itemOnDisk(path, intake).catch((error: unknown) => ({
    kind: 'folder',
    name: basename(path),
    list: () => Promise.reject(error),
  }));
}

async function findBundles(paths: readonly string[], intake: Intake, holdsEveryone: boolean) {
  const given: { path: string; item: Item }[] = [];
  for (const path of new Set(paths)) given.push({ path, item: await openPath(path, intake) });
  // Files chosen together from one folder may be parts of one bot, or of one person's hand-in.
  const batches = Map.groupBy(given, ({ path, item }) =>
    item.kind === 'file' || isExport([item], dirname(path))
      ? `beside ${dirname(path)}`
      : `at ${path}`,
  );

  const bundles: Bundle[] = [];
  for (const batch of batches.values()) {
    const { path, item } = itemAt(batch, 0);
    const items = batch.map((member) => member.item);
    if (isExport(items, dirname(path))) {
      bundles.push(...(await bundlesAmong(items, dirname(path))));
    } else if (item.kind !== 'file') bundles.push(...(await bundlesIn(item, path, holdsEveryone)));
    else if (items.length === 1) bundles.push(await bundleAt(path, item, intake));
    else bundles.push(...(await bundlesOfFiles(items, dirname(path))));
  }
  return bundles;
}

async function bundlesOfFiles(items: readonly Item[], folder: string): Promise<Bundle[]> {
  const bundles = await bundlesAmong(items, folder);
  const bots = bundles.filter(({ mainFile }) => mainFile !== undefined);
  const isOne = bundles.length === 0 || (bots.length > 1 && (await isOneProject(items)));
  return isOne ? [{ origin: folder, name: nameOfFolder(folder), author: '', items }] : bundles;
}

/** A source file that is named alone brings along the neighbours that it imports. */
async function bundleAt(path: string, item: Item, intake: Intake): Promise<Bundle> {
  const bundle = bundleOf(item, path);
  if (item.kind !== 'file' || !isCodeFile(item.name)) return bundle;
  const packaged = await withPackages(path, item, (root) => openPath(root, intake));
  if (packaged) return { ...bundle, items: packaged, mainFile: itemAt(packaged, 0).name };
  const folder = await openPath(dirname(path), intake);
  // By its name, this file is how its folder is started.
  if (stemOf(item) === '__main__') {
    return { ...bundleOf(folder, dirname(path)), origin: path, mainFile: item.name };
  }
  const listed = folder.kind === 'folder' ? await folder.list().catch(() => []) : [];
  const others = listed.filter(({ name }) => name !== item.name);
  const items = await new Neighbours(others).withHelpers(item);
  return { ...bundle, items, mainFile: item.name };
}

/** Two people's `bot.py` are told apart by their folders, and failing that by a number. */
function withDistinctIdentities(proposals: readonly Proposal[]): Proposal[] {
  const folderOf = ({ origin }: Proposal) => basename(dirname(origin));
  const namesakes = Map.groupBy(proposals, ({ name }) => name);
  const credited = proposals.map((proposal) => {
    const isShared = new Set(namesakes.get(proposal.name)?.map(folderOf)).size > 1;
    return isShared && !proposal.author ? { ...proposal, author: folderOf(proposal) } : proposal;
  });
  // A bot keeps its plain name beside a report of the same name.
  const usableFirst = credited.toSorted(
    (one, other) => Number(!one.source) - Number(!other.source),
  );
  const names = new Map<Proposal, string>();
  for (const own of Map.groupBy(usableFirst, ({ author }) => author).values()) {
    const numbered = numberRepeats(own.map(({ name }) => name));
    for (const [index, proposal] of own.entries()) names.set(proposal, itemAt(numbered, index));
  }
  return credited.map((proposal) => ({ ...proposal, name: names.get(proposal) ?? proposal.name }));
}
