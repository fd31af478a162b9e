import { readFile, stat } from 'node:fs/promises';
import { parse } from 'node:path';
import type { Game } from '@shared/games/game';
import { mapFormatOf } from '@shared/games/game-tools';
import { InputError } from '@shared/input-error';
import { longestMapName } from '@shared/ipc/maps';
import { limits, megabyte } from '@shared/limits';
import { type MapFormat, readPlayableMap } from '@shared/maps/map-format';
import { decodeText, notPlainText } from '@main/files/decode-text';
import { withUserPath } from '@main/files/file-errors';

export interface MapFile {
  readonly name: string;
  readonly text: string;
  readonly warnings: string[];
}

export function readMapFile(game: Game, path: string): Promise<MapFile> {
  const format = mapFormatOf(game);
  return withMapFile(format, path, (text) => readPlayableMap(format, text));
}

/** Hands a file's text to `read`, so that any fault names the file. Adds the map's name. */
export function withMapFile<Read>(
  format: MapFormat,
  path: string,
  read: (text: string) => Read,
): Promise<Read & { name: string }> {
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
    return { name, ...read(text) };
  });
}
