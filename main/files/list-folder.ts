import { readdirSync } from 'node:fs';

/** The names in a folder, with numbers in counting order. None, when it cannot be read. */
export function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder).sort(byName);
  } catch {
    return [];
  }
}

const collator = new Intl.Collator('en', { numeric: true });

export function byName(first: string, second: string): number {
  return collator.compare(first, second);
}
