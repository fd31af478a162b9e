import { readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { mapFormatOf, mapsSeating } from '@shared/games/game-tools';
import type { MapRecord } from '@shared/records/maps';
import { readPlayableMap } from '@shared/maps/map-format';
import { capitalised } from '@shared/words';
import { gameResource, type Installation } from '@main/files/installation';
import { listFolder } from '@main/files/list-folder';
import { ownGames } from '@main/store/game-catalogue';
import type { Library } from '@main/store/library';

/** Puts the maps that ship with Ringside in the library. Writes only what is new. */
export function installBuiltInMaps(library: Library, installation: Installation): void {
  for (const description of ownGames.filter(({ maps }) => maps)) {
    const present = library.maps.builtIn(description);
    const [game, format] = [description.id, mapFormatOf(description)];
    const folder = gameResource(installation, game, 'maps');
    for (const file of listFolder(folder)) {
      const name = mapTitle(file);
      const { text } = readPlayableMap(format, readFileSync(join(folder, file), 'utf8'));
      const isPresent = present.some((map) => map.name === name && map.text === text);
      if (!isPresent) library.maps.save({ game, name, text, isBuiltIn: true });
    }
  }
}

export function builtInMaps(library: Library, game: string): MapRecord[] {
  return library.maps.builtIn(library.games.get(game));
}

/** The versions that were chosen or, with none, the game's built-in maps that seat so many. */
export function mapPool(
  library: Library,
  game: string,
  versionIds: readonly number[],
  seats = 1,
): MapRecord[] {
  if (versionIds.length > 0) return versionIds.map((id) => library.maps.version(id));
  return mapsSeating(library.games.get(game), builtInMaps(library, game), seats);
}

/** "map1.txt" becomes "Map 1", and "twin-mines.txt" "Twin mines". */
export function mapTitle(file: string): string {
  return capitalised(
    parse(file)
      .name.replace(/[-_]/g, ' ')
      .replace(/(?<=\p{L})(?=\d)/gu, ' '),
  );
}
