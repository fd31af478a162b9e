import { type Game, unknownGame } from '@shared/games/game';
import { create } from 'zustand';
import { call } from './bridge';

/** Loaded before anything is drawn, so that no screen has to wait for a game's description. */
export const useGames = create<readonly Game[]>(() => []);

export async function loadGames(): Promise<void> {
  useGames.setState(await call('listGames'), true);
}

/** For an action. A view takes `useGame`, which follows changes. */
export function gameOf(id: string): Game {
  return among(useGames.getState(), id);
}

export function useGame(id: string): Game {
  return among(useGames(), id);
}

function among(games: readonly Game[], id: string): Game {
  return games.find((game) => game.id === id) ?? unknownGame(id);
}
