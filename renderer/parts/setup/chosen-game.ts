import { itemAt } from '@shared/collections';
import type { Game } from '@shared/games/game';
import type { MapRecord } from '@shared/records/maps';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { useCatalogue } from '@renderer/api/games';
import { useEntries, useMaps } from '@renderer/api/queries';

const useChoice = create(
  persist<{ id: string | null }>(() => ({ id: null }), { name: 'chosen-game' }),
);

// Hiding the chosen game lets go of it. It can still be chosen afterwards, from one of its entries.
useCatalogue.subscribe(({ hidden }, before) => {
  const isChosen = ({ id }: Game) => id === useChoice.getState().id;
  if (hidden.some(isChosen) && !before.hidden.some(isChosen)) useChoice.setState({ id: null });
});

/** The game that the user is working with. It follows them from screen to screen, and to the next start. */
export function useChosenGame(): Game {
  const [{ shown, hidden }, chosen] = [useCatalogue(), useChoice().id];
  return [...shown, ...hidden].find(({ id }) => id === chosen) ?? itemAt(shown, 0);
}

export function chooseGame(id: string): void {
  useChoice.setState({ id });
}

/** The entries that can play a game, in order of submission. */
export function useActiveEntries(game: Game) {
  const { data, error, refetch } = useEntries();
  const active = data?.filter((entry) => entry.game === game.id && !entry.isArchived);
  return { data: active, error, refetch };
}

export function useGameMaps(game: Game) {
  const { data, error, refetch } = useMaps();
  return { data: data && offeredMaps(game, data), error, refetch };
}

/** Those that the game can be played on: neither drafts nor archived. */
export function offeredMaps(game: Game, maps: readonly MapRecord[]): MapRecord[] {
  return maps.filter((map) => map.game === game.id && map.isPlayable && !map.isArchived);
}
