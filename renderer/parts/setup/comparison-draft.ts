import type { EntryRecord } from '@shared/records/entries';
import { standardMarginElo } from '@shared/ipc/lab';
import { createDraft } from './drafts';
import { blankTerms, type TermsDraft } from './terms';

/** `age` counts back from the entry's latest version, so a choice keeps up with new saves. */
export interface VersionChoice {
  readonly entryId: number;
  readonly age: number;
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
  const rival =
    latest.versionCount > 1
      ? { entryId: latest.id, age: 1 }
      : { entryId: (others[0] ?? latest).id, age: 0 };
  return { new: kept(draft.new) ?? { entryId: latest.id, age: 0 }, old: kept(draft.old) ?? rival };
}
