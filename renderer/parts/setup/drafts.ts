import type { Game } from '@shared/games/game';
import { create } from 'zustand';

/** Makes a hook for a form's state, one per game, that survives a visit to another screen. */
export function createDraft<Draft extends object>(blank: Draft) {
  const useDrafts = create<Readonly<Record<string, Draft>>>(() => ({}));
  return function useDraft({ id }: Game) {
    const draft = useDrafts((drafts) => drafts[id] ?? blank);
    const change = (changes: Partial<Draft>) =>
      useDrafts.setState((drafts) => ({ [id]: { ...(drafts[id] ?? blank), ...changes } }));
    return [draft, change] as const;
  };
}
