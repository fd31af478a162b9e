import { basename, dirname, resolve } from 'node:path';
import { itemAt } from '@shared/collections';
import type { HandIn } from '@shared/records/hand-in';
import { isCodeFile } from './identify-bot';
import { type FolderItem, type Item, stemOf, type ZipItem } from './item';
import { parseHandIn } from './platform-names';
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
  const isExport = inside.items.some(({ name }) => parseHandIn(name));
  const isPart = partOfProject.test(basename(inside.origin));
  const isOne = !isExport && !holdsEveryone && (isPart || (await isOneProject(inside.items)));
  const bundles = isOne ? [] : await bundlesAmong(inside.items, inside.origin);
  return bundles.length > 0 ? bundles : [bundleOf(container, origin)];
}

/** The submissions among things that lie side by side in the folder `origin`. */
export async function bundlesAmong(items: readonly Item[], origin: string): Promise<Bundle[]> {
  const bundles = await bundlesByPerson(items, origin);
  const { bots, strays } = await sortNeighbours(items.filter(({ name }) => !parseHandIn(name)));
  for (const { lead, items: own } of bots) {
    const path = `${origin}/${lead.name}`;
    if (lead.kind === 'file') {
      bundles.push({ ...bundleOf(lead, path), items: own, mainFile: lead.name });
      continue;
    }
    // One export for each class, say. Any other folder or zip here is one person's.
    const inside = await lookInside(lead, path);
    if (inside?.items.some(({ name }) => parseHandIn(name))) {
      bundles.push(...(await bundlesAmong(inside.items, inside.origin)));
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
    wrapper = wrapperAmong(items);
  }
  return inside;
}

function wrapperAmong(items: readonly Item[]): Container | undefined {
  const matters = ({ kind, name }: Item) =>
    kind !== 'file' || isCodeFile(name) || !name.includes('.');
  const [only, second] = items.filter(matters);
  const isAnyones = items.some(({ name }) => parseHandIn(name));
  return only && !second && only.kind !== 'file' && !isAnyones ? only : undefined;
}

async function bundlesByPerson(items: readonly Item[], origin: string): Promise<Bundle[]> {
  const handIns = items.flatMap((item) => {
    const handIn = parseHandIn(item.name);
    return handIn ? [{ ...handIn, item }] : [];
  });
  const people = [...Map.groupBy(handIns, ({ person, id }) => `${id} ${person}`).values()];
  const namesakes = Map.groupBy(people, (own) => itemAt(own, 0).person);

  const bundles: Bundle[] = [];
  for (const own of people) {
    const { person, id, item: first } = itemAt(own, 0);
    const author = namesakes.get(person)?.length === 1 ? person : `${person} (${id})`;
    const contents: Item[] = [];
    for (const { item, fileName } of own) {
      const isOwnFolder = item.kind === 'folder' && fileName === '';
      const listed = isOwnFolder ? await item.list().catch(() => null) : null;
      contents.push(...(listed ?? [{ ...item, name: fileName || item.name }]));
    }
    bundles.push({ origin: `${origin}/${first.name}`, name: author, author, items: contents });
  }
  return bundles;
}
