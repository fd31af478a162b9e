import { type Game, gameAmong, type Stored } from '@shared/games/game';
import { builtInGames } from '@shared/games/registry';

/** The descriptions of the games that can be played. Everything else asks here, or is handed one. */
export class GameCatalogue {
  /** The first is the one that a newcomer meets. */
  list(): Game[] {
    return builtInGames.map(({ rules }) => rules.game);
  }

  /** Throws an `InputError` that lists the choices if there is no such game. */
  get(id: string): Game {
    return gameAmong(this.list(), id);
  }

  /** Reads a stored plan, and gives it its game's description. */
  revive<Value extends { readonly game: Game }>(json: string): Value {
    const value = JSON.parse(json) as Stored<Value>;
    return { ...value, game: this.get(value.game) } as Value;
  }
}
