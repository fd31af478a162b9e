import { InputError } from '../input-error';
import type { BuiltInGame } from './built-in-game';
import { noSuchGame } from './game';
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
    if (known.length === 0) throw noSuchGame(id);
    throw new InputError('This match was played by newer rules. Update Ringside to watch it.');
  }
}

export const builtInRules = new Rulebook(builtInGames);
