import { type Game, unknownGame } from '@shared/games/game';
import type { Catalogue } from '@shared/ipc/games';
import { replaceEqualDeep } from '@tanstack/react-query';
import { create } from 'zustand';
import { call } from './bridge';

/** Loaded before anything is drawn, so that no screen has to wait for a game's description. */
export const useCatalogue = create<Catalogue>(() => ({ shown: [], hidden: [] }));

export async function loadGames(): Promise<void> {
  const loaded = await call('listGames');
  // A game that has not changed stays the same object, so that its boards are not drawn again.
  useCatalogue.setState((known) => replaceEqualDeep(known, loaded), true);
}

/** Those that are offered. A hidden game is still found by its id, for its entries and matches. */
export function useGames(): readonly Game[] {
  return useCatalogue().shown;
}

/** For an action. A view takes `useGame`, which follows changes. */
export function gameOf(id: string): Game {
  return among(useCatalogue.getState(), id);
}

export function useGame(id: string): Game {
  return among(useCatalogue(), id);
}

function among({ shown, hidden }: Catalogue, id: string): Game {
  return [...shown, ...hidden].find((game) => game.id === id) ?? unknownGame(id);
}
