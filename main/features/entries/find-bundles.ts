import { basename, dirname, resolve } from 'node:path';
import type { HandIn } from '@shared/records/hand-in';
import { byName } from '@main/files/list-folder';
import { isCodeFile } from './identify-bot';
import { type FolderItem, type Item, stemOf, type ZipItem } from './item';
import { driveCopyMark, exportsIn } from './platforms';
import { readExport } from './read-export';
import { isOneProject, sortNeighbours } from './side-by-side';

/** The things that make up one submission, not yet read. */
export interface Bundle {
  /** Where it was found, for messages. */
  readonly origin: string;
  readonly name: string;
  readonly author: string;
  /** Only for what came in a learning platform's export. */
  readonly handIn?: HandIn;
  readonly items: readonly Item[];
  /** Known when the bundle was formed around one file. */
  readonly mainFile?: string;
}

type Container = FolderItem | ZipItem;

const maxWrappers = 16;
const partOfProject = /^(src|sources?|strategy)$/i;

/** A folder such as `src` is named after the project that it was taken from. */
export function nameOfFolder(path: string): string {
  const folder = resolve(path);
  const name = basename(folder);
  return ((partOfProject.test(name) && basename(dirname(folder))) || name).normalize();
}

export function bundleOf(item: Item, origin: string): Bundle {
  const name = item.kind === 'folder' ? nameOfFolder(origin) : stemOf(item);
  return { origin, name, author: '', items: [item] };
}

/** The submissions in a folder or zip. It may be one bot, unless it is said to hold everyone's. */
export async function bundlesIn(
  container: Container,
  origin: string,
  holdsEveryone: boolean,
): Promise<Bundle[]> {
  const inside = await lookInside(container, origin);
  if (!inside) return [bundleOf(container, origin)];
  const isPart = partOfProject.test(basename(inside.origin));
  const isOne =
    !isExport(inside.items, inside.origin) &&
    !holdsEveryone &&
    (isPart || (await isOneProject(inside.items)));
  const bundles = isOne ? [] : await bundlesAmong(inside.items, inside.origin);
  return bundles.length > 0 ? bundles : [bundleOf(container, origin)];
}

/** The submissions among things that lie side by side in the folder `origin`. */
export async function bundlesAmong(
  items: readonly Item[],
  origin: string,
  isInner = false,
): Promise<Bundle[]> {
  const found = exportsIn({ name: basename(origin), items, isInner });
  const bundles: Bundle[] = [];
  for (const one of found) {
    for (const { lead, author, ...rest } of await readExport(one))
      bundles.push({ ...rest, origin: `${origin}/${lead.name}`, name: author, author });
  }
  const labelled = new Set(found.flatMap(({ labels }) => labels.map(({ item }) => item)));
  const others = items.filter((item) => !labelled.has(item));
  const platform = found.find((one) => one.platform.leavesOutNames)?.platform.name;
  return [
    ...bundles,
    ...(await (platform ? unsigned(others, origin, platform) : ordinary(others, origin))),
  ];
}

export function isExport(items: readonly Item[], origin: string, isInner = false): boolean {
  return exportsIn({ name: basename(origin), items, isInner }).length > 0;
}

/** Google Drive numbers files of one name, so `main(1).py` is another student's `main.py`. */
async function unsigned(items: readonly Item[], origin: string, platform: string) {
  const handIn = { platform, aliases: [], members: [], attempts: [], isNameMissing: true };
  const bundles: Bundle[] = [];
  for (const [mark, own] of Map.groupBy(items, ({ name }) => driveCopyMark.exec(name)?.[0] ?? '')) {
    const restored = own.map((item) => ({ ...item, name: item.name.replace(driveCopyMark, '') }));
    for (const bundle of await ordinary(restored, origin)) {
      const path = bundle.origin.replace(/(?=\.\w+$)/, mark);
      bundles.push({ handIn, ...bundle, name: bundle.name + mark, origin: path });
    }
  }
  return bundles.sort((one, other) => byName(one.name, other.name));
}

async function ordinary(items: readonly Item[], origin: string): Promise<Bundle[]> {
  const bundles: Bundle[] = [];
  const { bots, strays } = await sortNeighbours(items);
  for (const { lead, items: own } of bots) {
    const path = `${origin}/${lead.name}`;
    if (lead.kind === 'file') {
      bundles.push({ ...bundleOf(lead, path), items: own, mainFile: lead.name });
      continue;
    }
    // One export for each class, say. Any other folder or zip here is one person's.
    const inside = await lookInside(lead, path);
    if (inside && isExport(inside.items, inside.origin, true)) {
      bundles.push(...(await bundlesAmong(inside.items, inside.origin, true)));
    } else bundles.push(bundleOf(lead, path));
  }
  return [...bundles, ...strays.map((item) => bundleOf(item, `${origin}/${item.name}`))];
}

/** What lies beneath any wrappers. Null when it cannot be opened, which gathering will report. */
async function lookInside(container: Container, origin: string) {
  let inside = { items: [container] as readonly Item[], origin };
  let wrapper: Container | undefined = container;
  for (let depth = 0; wrapper && depth < maxWrappers; depth++) {
    const items: Item[] | null = await wrapper.list().catch(() => null);
    if (!items) return null;
    inside = { items, origin: depth === 0 ? origin : `${inside.origin}/${wrapper.name}` };
    wrapper = isExport(items, inside.origin) ? undefined : wrapperAmong(items);
  }
  return inside;
}

function wrapperAmong(items: readonly Item[]): Container | undefined {
  const matters = ({ kind, name }: Item) =>
    kind !== 'file' || isCodeFile(name) || !name.includes('.');
  const [only, second] = items.filter(matters);
  return only && !second && only.kind !== 'file' ? only : undefined;
}
