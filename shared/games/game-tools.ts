// What a game needs besides its description and its rules, found from the description.

import { InputError } from '../input-error';
import type { Language } from '../languages';
import type { MapFormat } from '../maps/map-format';
import type { Game } from './game';
import type { Kit } from './kit';
import { builtIn, builtInGames } from './registry';

/** Reads, checks and judges a game's maps. Throws an `InputError` for a game that has none. */
export function mapFormatOf(game: Game): MapFormat {
  const format = builtIn(game)?.mapFormat;
  if (!format) throw new InputError(`${game.name} has no maps: its world grows from the seed.`);
  return format;
}

export function kitOf(game: Game, language: Language): Kit {
  return builtIn(game)?.kits[language] ?? {};
}

/** The games that these source files look written for. A guess, good enough for a hint. */
export function gamesResembled(texts: readonly string[]): Pick<Game, 'id' | 'name'>[] {
  return builtInGames
    .filter(({ telltale }) => texts.some((text) => telltale.test(text)))
    .map(({ rules: { game } }) => ({ id: game.id, name: game.name }));
}
