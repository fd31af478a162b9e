import { useWindowEvent } from '@mantine/hooks';
import type { Game } from '@shared/games/game';
import { createDraft } from '@renderer/parts/setup/drafts';
import { blankDraft, type TournamentDraft } from './draft';

const mostSteps = 200;

interface History {
  readonly past: readonly TournamentDraft[];
  readonly draft: TournamentDraft;
  readonly future: readonly TournamentDraft[];
  /** The field that the last change was typed into, if it was. */
  readonly typingIn: string | null;
}

/** A run of changes typed into one field is undone as one. */
export type ChangeDraft = (changes: Partial<TournamentDraft>, typedIn?: string) => void;

const useHistory = createDraft<History>({
  past: [],
  draft: blankDraft,
  future: [],
  typingIn: null,
});

/** The draft for a game, with undo and redo, and their keys. Those are null with nothing to do. */
export function useDraft(game: Game) {
  const [{ past, draft, future, typingIn }, store] = useHistory(game);
  const [previous, next] = [past.at(-1), future.at(-1)];

  const change: ChangeDraft = (changes, typedIn) =>
    store({
      past: typedIn === typingIn ? past : [...past, draft].slice(-mostSteps),
      draft: { ...draft, ...changes },
      future: [],
      typingIn: typedIn ?? null,
    });
  const undo = previous
    ? () =>
        store({
          past: past.slice(0, -1),
          draft: previous,
          future: [...future, draft],
          typingIn: null,
        })
    : null;
  const redo = next
    ? () =>
        store({ past: [...past, draft], draft: next, future: future.slice(0, -1), typingIn: null })
    : null;

  useWindowEvent('keydown', (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    // A text field has an undo of its own, and a dialog is about the draft as it stands.
    const { target } = event;
    if (target instanceof HTMLInputElement && target.type === 'text' && !target.readOnly) return;
    if (target instanceof Element && target.closest('[role=dialog]')) return;
    event.preventDefault();
    (key === 'y' || event.shiftKey ? redo : undo)?.();
  });

  return { draft, change, undo, redo };
}
