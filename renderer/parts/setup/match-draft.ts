import { createDraft } from './drafts';
import { blankTerms, type TermsDraft } from './terms';

interface MatchDraft {
  /** In seat order. Null follows the library until the user chooses. */
  readonly entryIds: readonly number[] | null;
  readonly mapId: number | null;
  readonly terms: TermsDraft;
}

export const useMatchDraft = createDraft<MatchDraft>({
  entryIds: null,
  mapId: null,
  terms: blankTerms,
});
