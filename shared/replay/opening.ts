import type { Game } from '../games/game';
import { builtInRules } from '../games/rulebook';
import type { Setup } from '../games/rules';

/** The position before any reply. Throws an `InputError` if the setup's parts do not fit together. */
export function openingOf(game: Game, setup: Setup): unknown {
  return builtInRules.find(game.id, game.rulesVersion).start(setup);
}
