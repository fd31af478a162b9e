import { readFile, stat } from 'node:fs/promises';
import { parse } from 'node:path';
import type { Game } from '@shared/games/game';
import { type FoundMap, mapFormatOf, readMapText } from '@shared/games/game-tools';
import { InputError } from '@shared/input-error';
import { longestMapName } from '@shared/ipc/maps';
import { limits, megabyte } from '@shared/limits';
import { playableMap } from '@shared/maps/map-format';
import { decodeText, notPlainText } from '@main/files/decode-text';
import { withUserPath } from '@main/files/file-errors';

export interface MapFile {
  readonly name: string;
  readonly text: string;
  readonly warnings: string[];
  readonly note?: FoundMap['note'];
}

/** Refuses a map that cannot be played. */
export function readMapFile(game: Game, path: string): Promise<MapFile> {
  const format = mapFormatOf(game);
  return withMapFile(game, path, ({ grid, note }) => ({ ...playableMap(format, grid), note }));
}

/** Takes any map that can be read, for the gallery and the designer. */
export function readDrawingFile(game: Game, path: string): Promise<FoundMap & { name: string }> {
  return withMapFile(game, path, (found) => found);
}

/** Hands a file's map to `check`, so that any fault names the file. Adds the map's name. */
function withMapFile<Read>(
  game: Game,
  path: string,
  check: (found: FoundMap) => Read,
): Promise<Read & { name: string }> {
  const format = mapFormatOf(game);
  return withUserPath(path, async () => {
    const facts = await stat(path);
    if (!facts.isFile()) throw new InputError('This path is not a file.');
    if (facts.size > limits.mapFileBytes) {
      const { max } = format.palette.sides;
      throw new InputError(
        `The file is over ${limits.mapFileBytes / megabyte} MB. The limit for a map is ${max} × ${max}.`,
      );
    }
    const name = parse(path).name.slice(0, longestMapName).trim() || 'Map';
    const text = decodeText(await readFile(path));
    if (text.includes('\0')) throw new InputError(notPlainText);
    return { name, ...check(readMapText(game, text)) };
  });
}
