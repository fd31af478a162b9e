import { battleai } from './battleai';
import type { BuiltInGame } from './built-in-game';
import type { Game } from './game';
import { scriptbot } from './scriptbot';
import { spiderAttack } from './spider-attack';
import { synchroDonjon } from './synchro-donjon';

/** The first is the one that a newcomer meets, and the demo night's. */
export const builtInGames: readonly BuiltInGame[] = [
  scriptbot,
  battleai,
  spiderAttack,
  synchroDonjon,
];

/** All of CodinGame's contests give bots the same kits, and this game has them. */
export const codingameKitOwner = spiderAttack.rules.game.id;

export function builtIn({ id }: Pick<Game, 'id'>): BuiltInGame | undefined {
  return builtInGames.find(({ rules }) => rules.game.id === id);
}
