import { readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { mapFormatOf } from '@shared/games/game-tools';
import type { MapRecord } from '@shared/records/maps';
import { readPlayableMap } from '@shared/maps/map-format';
import { capitalised } from '@shared/words';
import { gameResource, type Installation } from '@main/files/installation';
import { listFolder } from '@main/files/list-folder';
import type { Library } from '@main/store/library';

/** Puts the maps that ship with Ringside in the library. Writes only what is new. */
export function installBuiltInMaps(library: Library, installation: Installation): void {
  const present = library.maps.list().filter(({ isBuiltIn }) => isBuiltIn);
  for (const description of library.games.list().filter(({ maps }) => maps)) {
    const [game, format] = [description.id, mapFormatOf(description)];
    const folder = gameResource(installation, game, 'maps');
    for (const file of listFolder(folder)) {
      const name = titleOf(parse(file).name);
      const { text } = readPlayableMap(format, readFileSync(join(folder, file), 'utf8'));
      const isPresent = present.some(
        (map) => map.game === game && map.name === name && map.text === text,
      );
      if (!isPresent) library.maps.save({ game, name, text, isBuiltIn: true });
    }
  }
}

export function builtInMaps(library: Library, game: string): MapRecord[] {
  return library.maps.list().filter((map) => map.isBuiltIn && map.game === game);
}

/** The versions that were chosen or, with none, the game's built-in maps. */
export function mapPool(
  library: Library,
  game: string,
  versionIds: readonly number[],
): MapRecord[] {
  if (versionIds.length === 0) return builtInMaps(library, game);
  return versionIds.map((id) => library.maps.version(id));
}

/** "map1" becomes "Map 1", and "twin-mines" "Twin mines". */
function titleOf(stem: string): string {
  return capitalised(stem.replaceAll('-', ' ').replace(/(?<=\p{L})(?=\d)/gu, ' '));
}
