import { InputError } from '../input-error';
import { listed, quoted } from '../words';
import { battleai } from './battleai';
import type { Game } from './game';
import { scriptbot } from './scriptbot';
import { spiderAttack } from './spider-attack';
import { synchroDonjon } from './synchro-donjon';

/** Every game. The first is the one that a newcomer meets, and the demo night's. */
export const games: readonly [Game, ...Game[]] = [scriptbot, battleai, spiderAttack, synchroDonjon];

export function findGame(id: string): Game {
  const game = games.find((candidate) => candidate.id === id);
  if (game) return game;
  const ids = games.map((candidate) => candidate.id);
  throw new InputError(`There is no game ${quoted(id)}. Choose ${listed(ids, 'or')}.`);
}
