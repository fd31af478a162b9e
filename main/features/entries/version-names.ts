import { numberRepeats } from '@shared/words';
import type { Library } from '@main/store/library';

/** Distinct names for versions that play together. Those of one entry get their numbers. */
export function namesApart({ entries }: Library, versionIds: readonly number[]): string[] {
  const versions = entries.versions(versionIds);
  return numberRepeats(
    versions.map(({ id, entryId, number }) => {
      const { name } = entries.get(entryId);
      const hasSibling = versions.some((other) => other.entryId === entryId && other.id !== id);
      return hasSibling ? `${name} v${number}` : name;
    }),
  );
}
