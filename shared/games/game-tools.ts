// What a game needs besides its description and its rules, found from the description.

import { InputError } from '../input-error';
import type { Language } from '../languages';
import { type Grid, gridFromText } from '../maps/grid';
import type { MapFormat } from '../maps/map-format';
import { describeFind } from '../maps/map-lines';
import type { Game } from './game';
import type { Kit } from './kit';
import { packMapFormat } from './packs/map-format';
import { builtIn, builtInGames, codingameKitOwner } from './registry';

/** Reads, checks and judges a game's maps. Throws an `InputError` for a game that has none. */
export function mapFormatOf(game: Game): MapFormat {
  const format =
    game.pack && game.maps ? packMapFormat(game, game.pack, game.maps) : builtIn(game)?.mapFormat;
  if (!format) throw new InputError(`${game.name} has no maps: its world grows from the seed.`);
  return format;
}

/** The maps with starts for so many. With none, all of them, so that a later check says why. */
export function mapsSeating<Map extends { readonly text: string }>(
  game: Game,
  maps: readonly Map[],
  seats: number,
): Map[] {
  const roomy = maps.filter(({ text }) => mapFormatOf(game).seats(gridFromText(text)) >= seats);
  return roomy.length > 0 ? roomy : [...maps];
}

export interface FoundMap {
  readonly grid: Grid;
  /** Says where the map was, if it was found inside other text. */
  readonly note?: string;
}

/** Reads a user's file or paste. A map for another game is refused as that. */
export function readMapText(game: Game, text: string): FoundMap {
  const format = mapFormatOf(game);
  const grid = attempt(format, text);
  if (!(grid instanceof InputError)) {
    // A pack's tiles can look like words or markup, which a search would leave out.
    const isWhole = game.pack && grid.join('').replace(/\s/g, '') === text.replace(/\s/g, '');
    return { grid, note: isWhole ? undefined : describeFind(text, format.look) };
  }
  const meant = builtInGames.find(({ mapFormat }) => {
    if (!mapFormat || mapFormat === format) return false;
    const other = attempt(mapFormat, text);
    return !(other instanceof InputError) && mapFormat.look.isWhole(other);
  });
  if (!meant) throw grid;
  const { name } = meant.rules.game;
  throw new InputError(`This is a map for ${name}, not for ${game.name}. Choose that game first.`);
}

function attempt(format: MapFormat, text: string): Grid | InputError {
  try {
    return format.read(text);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** What can be shown of a game with no map and no match. Only a pack's referee knows its board. */
export function pictureOf({ pack }: Game): 'board' | { readonly cover: string } | null {
  if (!pack) return 'board';
  const cover = pack.cover && pack.pictures[pack.cover];
  return cover ? { cover } : null;
}

/** The id of the game whose kits this one's bots get. */
export function kitOwnerOf({ id, pack }: Game): string {
  return pack?.dialect === 'codingame' ? codingameKitOwner : id;
}

export function kitOf(game: Game, language: Language): Kit {
  return builtIn({ id: kitOwnerOf(game) })?.kits[language] ?? {};
}

/** The games that these source files look written for. A guess, good enough for a hint. */
export function gamesResembled(texts: readonly string[]): Pick<Game, 'id' | 'name'>[] {
  return builtInGames
    .filter(({ telltale }) => texts.some((text) => telltale.test(text)))
    .map(({ rules: { game } }) => ({ id: game.id, name: game.name }));
}
