import { InputError } from '../input-error';
import { quoted } from '../words';
import type { BuiltInGame } from './built-in-game';
import { builtInGames } from './registry';
import type { Rules } from './rules';

/** Finds rules by id and version, so that a replay is always played by those that made it. */
export class Rulebook {
  private readonly versions: readonly Rules[];

  constructor(games: readonly Pick<BuiltInGame, 'rules' | 'earlierRules'>[]) {
    this.versions = games.flatMap(({ rules, earlierRules }) => [rules, ...earlierRules]);
  }

  find(id: string, version: number): Rules {
    const known = this.versions.filter(({ game }) => game.id === id);
    const rules = known.find(({ game }) => game.rulesVersion === version);
    if (rules) return rules;
    throw new InputError(
      known.length === 0
        ? `There is no game ${quoted(id)} in this Ringside. A newer one may have it.`
        : 'This match was played by newer rules. Update Ringside to watch it.',
    );
  }
}

export const builtInRules = new Rulebook(builtInGames);
