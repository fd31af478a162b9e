import type { Game } from '@shared/games/game';
import { games } from '@shared/games/registry';
import type { MapRecord } from '@shared/records/maps';
import { create } from 'zustand';
import { useEntries, useMaps } from '@renderer/api/queries';

/** The game that the user is working with. It follows them from screen to screen. */
export const useChosenGame = create<{ readonly game: Game }>(() => ({ game: games[0] }));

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
