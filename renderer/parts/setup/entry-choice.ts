import type { EntryRecord } from '@shared/records/entries';

/** An entry as an item of a `Select`. Names are only unique for one author. */
export function entryChoice({ id, name, author }: Pick<EntryRecord, 'id' | 'name' | 'author'>) {
  return { value: String(id), label: author ? `${name} (${author})` : name };
}

/** For a narrow field: only namesakes are given their authors. */
export function nameChoices(entries: readonly EntryRecord[]) {
  const counts = new Map<string, number>();
  for (const { name } of entries) counts.set(name, (counts.get(name) ?? 0) + 1);
  return entries.map((entry) =>
    entryChoice(counts.get(entry.name) === 1 ? { ...entry, author: '' } : entry),
  );
}
