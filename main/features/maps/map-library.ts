import { mapFormatOf } from '@shared/games/game-tools';
import { InputError } from '@shared/input-error';
import { copyName, type MapSave } from '@shared/ipc/maps';
import type { MapRecord } from '@shared/records/maps';
import { gridFromText, gridToText, gridWidth } from '@shared/maps/grid';
import { describeProblem, type MapFormat, readPlayableMap } from '@shared/maps/map-format';
import type { Library } from '@main/store/library';
import { readDrawingFile } from './map-files';

/** Saves the designer's drawing. One that cannot be played is saved as a draft. */
export function saveDrawing(library: Library, { id, game, name, text, draftId }: MapSave) {
  const content = { name, ...settleDrawing(mapFormatOf(library.games.get(game)), text) };
  const original = id === null ? null : library.maps.get(id);
  if (original && original.game !== game) throw new InputError(`${name} is for another game.`);
  const map =
    original && !original.isBuiltIn
      ? library.maps.revise(original.id, content)
      : library.maps.add(game, {
          ...content,
          name: name === original?.name ? copyName(name) : name,
        });
  if (draftId !== undefined) library.mapDrafts.discard(draftId);
  return map;
}

function settleDrawing(format: MapFormat, text: string): Pick<MapRecord, 'text' | 'isPlayable'> {
  try {
    return { text: readPlayableMap(format, text).text, isPlayable: true };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The reader would trim the empty margins of an unfinished drawing.
    const grid = gridFromText(text);
    const width = gridWidth(grid);
    const fits = width > 0 && Math.max(width, grid.length) <= format.palette.sides.max;
    const isRectangle = fits && grid.every((row) => row.length === width);
    return { text: gridToText(isRectangle ? grid : format.read(text)), isPlayable: false };
  }
}

export function duplicateMap({ maps }: Library, id: number): MapRecord {
  const { game, name, text, isPlayable } = maps.get(id);
  return maps.add(game, { name: copyName(name), text, isPlayable });
}

/** Unsaved work on the map takes the name too, or saving it would bring the old one back. */
export function renameMap({ maps, mapDrafts }: Library, id: number, name: string): MapRecord {
  const map = maps.revise(id, { name });
  mapDrafts.renameFor(id, name);
  return map;
}

/** Replaces nothing. A map that can be read but not played comes in as a draft. */
export async function importMap({ games, maps }: Library, game: string, path: string) {
  const format = mapFormatOf(games.get(game));
  const { name, grid, note } = await readDrawingFile(games.get(game), path);
  const problems = format.problems(grid);
  const text = gridToText(grid);
  const isPlayable = problems.every(({ severity }) => severity !== 'error');
  const held = maps
    .list()
    .find((map) => map.game === game && map.name === name && map.text === text && !map.isArchived);
  return {
    map: held ?? maps.add(game, { name, text, isPlayable }),
    isNew: !held,
    warnings: problems.map(describeProblem),
    note,
  };
}
