import type { MatchFilter } from '@shared/ipc/matches';
import { create } from 'zustand';
import { chooseGame, useChosenGame } from '@renderer/parts/setup/chosen-game';

interface Choices {
  /** The game that the rest were chosen in, or null for all games. */
  readonly game: string | null;
  readonly rest: Omit<MatchFilter, 'game'>;
}

/** Outside the screen, so that it still holds on the way back from a replay. */
const useChoices = create<Choices>(() => ({ game: null, rest: {} }));

export function useMatchFilter() {
  const choices = useChoices();
  const chosen = useChosenGame();
  const game = choices.game === null ? null : chosen;
  // Another screen may have changed the game, and one game's bots and maps are not another's.
  const rest = choices.game === (game?.id ?? null) ? choices.rest : {};
  const filter: MatchFilter = { ...rest, game: game?.id };
  return {
    game,
    filter,
    isNarrowed: Object.values(rest).some((value) => value !== undefined),
    narrow: (change: Choices['rest']) =>
      useChoices.setState({ game: game?.id ?? null, rest: { ...rest, ...change } }),
  };
}

/** Starts afresh, on one game or on all. */
export function filterByGame(game: string | null): void {
  if (game !== null) chooseGame(game);
  useChoices.setState({ game, rest: {} });
}
