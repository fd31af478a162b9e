import type { Game } from '@shared/games/game';
import { historyFrom, recorded, redone, undone } from '@shared/undo-history';
import { createDraft } from '@renderer/parts/setup/drafts';
import { undoShortcuts } from '@renderer/ui/keys/shortcut';
import { useShortcuts } from '@renderer/ui/keys/use-shortcuts';
import { blankDraft, type TournamentDraft } from './draft';

/** A run of changes typed into one field is undone as one. */
export type ChangeDraft = (changes: Partial<TournamentDraft>, typedIn?: string) => void;

const useHistory = createDraft(historyFrom(blankDraft));

/** The draft for a game, with undo and redo, and their keys. Those are null with nothing to do. */
export function useDraft(game: Game) {
  const [history, store] = useHistory(game);
  const { past, present: draft, future } = history;
  const change: ChangeDraft = (changes, typedIn) =>
    store(recorded(history, { ...draft, ...changes }, typedIn));
  const undo = () => store(undone(history));
  const redo = () => store(redone(history));
  useShortcuts(undoShortcuts(undo, redo));
  return {
    draft,
    change,
    undo: past.length > 0 ? undo : null,
    redo: future.length > 0 ? redo : null,
  };
}
