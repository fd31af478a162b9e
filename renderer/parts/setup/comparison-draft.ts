import { valueFor } from '@shared/collections';
import type { EntryRecord } from '@shared/records/entries';
import { standardMarginElo } from '@shared/lab/limits';
import { createDraft } from './drafts';
import { blankTerms, type TermsDraft } from './terms';

/** A number stays with its version. The other two keep up with new saves. */
export interface VersionChoice {
  readonly entryId: number;
  readonly version: number | 'current' | 'previous';
}

export interface ComparisonDraft {
  readonly new: VersionChoice | null;
  readonly old: VersionChoice | null;
  readonly fieldIds: readonly number[];
  readonly mapIds: readonly number[];
  /** For each map. */
  readonly seeds: number | string;
  readonly marginElo: number | null;
  readonly terms: TermsDraft;
}

export const useComparisonDraft = createDraft<ComparisonDraft>({
  new: null,
  old: null,
  fieldIds: [],
  mapIds: [],
  seeds: 50,
  marginElo: standardMarginElo,
  terms: blankTerms,
});

/** By default, the user's latest work against its previous version, or else against another bot. */
export function choicesOf(draft: ComparisonDraft, entries: readonly EntryRecord[]) {
  const [latest, ...others] = entries.toSorted(
    (first, second) =>
      Number(first.isHouse) - Number(second.isHouse) || second.current.id - first.current.id,
  );
  if (!latest) return null;
  const kept = (choice: VersionChoice | null) =>
    entries.some(({ id }) => id === choice?.entryId) ? choice : null;
  const own: VersionChoice = { entryId: latest.id, version: 'current' };
  return {
    new: kept(draft.new) ?? own,
    old: kept(draft.old) ?? baselineFor(latest, others[0] ?? latest),
  };
}

/** What an entry's current version is compared with: another of its own, or else `rival`. */
export function baselineFor(entry: EntryRecord, rival: EntryRecord): VersionChoice {
  return entry.versionCount > 1
    ? { entryId: entry.id, version: 'previous' }
    : { entryId: rival.id, version: 'current' };
}

/** The previous version is the newest of those that are not current. */
export function chosenNumber({ entryId, version }: VersionChoice, entries: readonly EntryRecord[]) {
  if (typeof version === 'number') return version;
  const { current, versionCount } = valueFor(new Map(entries.map((one) => [one.id, one])), entryId);
  if (version === 'current') return current.number;
  return current.number < versionCount ? versionCount : versionCount - 1;
}
