import type { EntryRecord } from '@shared/ipc/records';

/** An entry as an item of a `Select`. Names are only unique for one author. */
export function entryChoice({ id, name, author }: EntryRecord) {
  return { value: String(id), label: author ? `${name} (${author})` : name };
}

/** The same by name alone, for a narrow field. */
export function nameChoice({ id, name }: EntryRecord) {
  return { value: String(id), label: name };
}
