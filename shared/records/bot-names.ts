// How the command line names a bot of the library: `name`, `author/name` or `id:12`, and after any
// of them `@number` or `@label`.
import { InputError } from '../input-error';
import { listed } from '../words';
import type { EntryRecord, VersionRecord } from './entries';
import { versionCalled, versionTag } from './version-labels';

export interface NamedVersion {
  readonly entry: EntryRecord;
  readonly version: VersionRecord;
}

const mostVersionsListed = 12;

/** Null if no entry has the name. Throws if several could be meant, or if the version is unknown. */
export function findNamedVersion(
  entries: readonly EntryRecord[],
  given: string,
  versionsOf: (entryId: number) => readonly VersionRecord[],
): NamedVersion | null {
  const text = given.normalize();
  const find = finderIn(entries);
  const namesakes = find(text);
  if (namesakes.length > 0) {
    const entry = onlyOne(namesakes, entries, given, '');
    return { entry, version: entry.current };
  }
  // A name may have an @ of its own, as an email address does, and so may a label.
  for (const { index } of [...text.matchAll(/@/g)].toReversed()) {
    const [owners, wanted] = [find(text.slice(0, index)), text.slice(index + 1)];
    if (owners.length === 0) continue;
    const entry = onlyOne(owners, entries, given, `@${wanted}`);
    const versions = versionsOf(entry.id);
    const version = versionCalled(versions, wanted);
    if (version) return { entry, version };
    throw new InputError(`${given}: ${entry.name} has no such version. ${choicesAmong(versions)}`);
  }
  return null;
}

/** By entry id: the shortest text that means it among `entries`, and is none of `houseNames`. */
export function shortestNames(
  entries: readonly EntryRecord[],
  houseNames: readonly string[] = [],
): Map<number, string> {
  const find = finderIn(entries);
  const taken = new Set(houseNames.map((name) => name.toLowerCase()));
  return new Map(
    entries.map((entry) => {
      const isOwn = (name: string) =>
        (entry.isHouse || !taken.has(name.toLowerCase())) &&
        find(name).every((other) => other === entry);
      return [entry.id, namesOf(entry).find(isOwn) ?? idOf(entry)];
    }),
  );
}

/** An archived entry gives way to one in use, and then another case to the one that was typed. */
function finderIn(entries: readonly EntryRecord[]): (name: string) => EntryRecord[] {
  const byName = Map.groupBy(
    entries.flatMap((entry) => namesOf(entry).map((name) => ({ entry, name }))),
    ({ name }) => name.toLowerCase(),
  );
  return (wanted) => {
    const byId = entries.find((entry) => wanted.startsWith('id:') && idOf(entry) === wanted);
    if (byId) return [byId];
    const all = byName.get(wanted.toLowerCase()) ?? [];
    const inUse = preferring(all, ({ entry }) => !entry.isArchived);
    return preferring(inUse, ({ name }) => name === wanted).map(({ entry }) => entry);
  };
}

function onlyOne(
  found: readonly EntryRecord[],
  entries: readonly EntryRecord[],
  given: string,
  ending: string,
): EntryRecord {
  const [only, second] = found;
  if (only && !second) return only;
  const names = shortestNames(entries);
  const choices = found.map(({ id }) => JSON.stringify(`${names.get(id)}${ending}`));
  throw new InputError(
    `${given}: The library has ${found.length} bots with this name. Write ${listed(choices, 'or')}.`,
  );
}

function choicesAmong(newestFirst: readonly VersionRecord[]): string {
  if (newestFirst.length <= mostVersionsListed)
    return `It has ${listed(newestFirst.toReversed().map(versionTag))}.`;
  const labelled = newestFirst.filter(({ label }) => label).slice(0, mostVersionsListed);
  const examples = labelled.length > 0 ? `, such as ${listed(labelled.map(versionTag))}` : '';
  return `It has versions 1 to ${newestFirst.length}${examples}.`;
}

function namesOf({ name, author }: EntryRecord): string[] {
  return author ? [name, `${author}/${name}`] : [name];
}

function idOf({ id }: EntryRecord): string {
  return `id:${id}`;
}

function preferring<Item>(items: Item[], isBetter: (item: Item) => boolean): Item[] {
  return items.some(isBetter) ? items.filter(isBetter) : items;
}
