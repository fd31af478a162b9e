import { randomInt } from 'node:crypto';
import type { Game } from '@shared/games/game';
import { mapFormatOf } from '@shared/games/game-tools';
import { parseSeed } from '@shared/games/seeds';
import { parseSettings, type Settings } from '@shared/games/settings';
import { about, InputError } from '@shared/input-error';
import type { MapRecord } from '@shared/records/maps';
import type { Terms } from '@shared/records/terms';
import { gridFromText } from '@shared/maps/grid';
import { openingOf } from '@shared/replay/opening';
import type { Library } from '@main/store/library';

/** Terms that have been checked against their game, with nothing left to chance or default. */
export interface SettledTerms {
  readonly game: Game;
  readonly seed: string;
  readonly settings: Settings;
  readonly timeLimitMs: number | null;
}

/** Short enough to read out and type again. */
const drawnSeedBound = 1e9;

export function settleTerms(
  { games }: Library,
  { game: id, seed, settings, timeLimitMs }: Terms,
  game = games.get(id),
): SettledTerms {
  return {
    game,
    seed: parseSeed(game.seeds, seed ?? game.seeds.standard ?? String(randomInt(drawnSeedBound))),
    settings: parseSettings(game.settings, settings),
    timeLimitMs,
  };
}

/** Throws, before anything is played, if this many bots could not start on this map. */
export function checkSetup(
  library: Library,
  terms: SettledTerms,
  seats: number,
  map: MapRecord | null,
): void {
  const { game } = terms;
  checkSeatCount(game, seats);
  if (map) {
    try {
      checkBelongsTo(library, game, map);
      if (!map.isPlayable)
        throw new InputError('The map is a draft. Fix its problems in the designer.');
      const starts = mapFormatOf(game).seats(gridFromText(map.text));
      if (starts < seats)
        throw new InputError(`The map has starts for ${starts} bots, not ${seats}.`);
    } catch (error) {
      throw about(`The map "${map.name}"`, error);
    }
  }
  openingOf(game, { seats, map: map?.text ?? null, seed: terms.seed, settings: terms.settings });
}

export function checkSeatCount({ name, seats: { min, max } }: Game, count: number): void {
  if (count >= min && count <= max) return;
  const wanted = max === 1 ? 'one bot' : `${min === max ? min : `${min} to ${max}`} bots`;
  throw new InputError(`A match of ${name} takes ${wanted}, not ${count}.`);
}

export function checkBelongsTo(
  { games }: Library,
  game: Game,
  item: { game: string; name: string },
): void {
  if (item.game === game.id) return;
  throw new InputError(`${item.name} is for ${games.get(item.game).name}, not ${game.name}.`);
}
