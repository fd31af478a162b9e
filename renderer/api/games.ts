import type { Game } from '@shared/games/game';
import { signed64BitSeeds } from '@shared/games/seeds';
import { limits } from '@shared/limits';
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

/** A row about a game that this Ringside lacks is still shown, under the game's id. */
function among(games: readonly Game[], id: string): Game {
  return games.find((game) => game.id === id) ?? { ...unknownGame, id, name: id };
}

const unknownGame: Omit<Game, 'id' | 'name'> = {
  summary: 'This version of Ringside does not have this game.',
  rulesVersion: 1,
  seats: { min: 1, max: limits.seats },
  protocol: {
    kind: 'kept-alive',
    timeLimitMs: 1000,
    linesPerReply: 1,
    loneCarriageReturnEndsLine: false,
  },
  seeds: signed64BitSeeds,
  settings: [],
  maps: null,
  vocabulary: { turn: 'turn', score: 'Score', stats: {}, ranking: '' },
  trial: { maxSteps: 1 },
};
