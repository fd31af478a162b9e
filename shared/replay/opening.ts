import type { Game } from '../games/game';
import { stateBeforePlay } from '../games/packs/state';
import { builtInRules } from '../games/rulebook';
import type { Setup } from '../games/rules';

/** The position before any reply. Throws an `InputError` if the setup's parts do not fit together. */
export function openingOf(game: Game, setup: Setup): unknown {
  // Only its referee knows more of a pack's opening.
  if (game.pack) return stateBeforePlay(setup);
  return builtInRules.find(game.id, game.rulesVersion).start(setup);
}
