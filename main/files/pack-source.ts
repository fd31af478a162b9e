import { extname } from 'node:path/posix';
import type { Game } from '@shared/games/game';
import type { BotFile, BotSource } from './bot-source';
import { sha256 } from './hash';

/** Everything that makes up one version of a pack. */
export interface PackSource {
  readonly game: Game;
  /** Where it was read from, so that a mended version can be looked for there. */
  readonly path?: string;
  readonly files: readonly BotFile[];
  readonly referee: BotSource;
  /** Playable, and in canonical text. */
  readonly maps: readonly { readonly name: string; readonly text: string }[];
}

const pictureTypes = new Map([
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
]);

/** Names a version by its files, whether they came from a folder, a zip or a tournament file. */
export function hashOfPack(files: readonly BotFile[]): string {
  const listing = files.map(({ path, content }) => `${sha256(content)} ${path}`).sort();
  return sha256(JSON.stringify(listing));
}

/** The files in a folder, by their paths from there. */
export function filesUnder(files: readonly BotFile[], folder: string): BotFile[] {
  return files
    .filter(({ path }) => path.startsWith(`${folder}/`))
    .map(({ path, content }) => ({ path: path.slice(folder.length + 1), content }));
}

export function isPicture(path: string): boolean {
  return pictureTypes.has(extname(path).toLowerCase());
}

/** Each as a `data:` address, by its path. */
export function picturesFrom(files: readonly BotFile[]): Record<string, string> {
  return Object.fromEntries(
    files.map(({ path, content }) => {
      const type = pictureTypes.get(extname(path).toLowerCase());
      return [path, `data:${type};base64,${Buffer.from(content).toString('base64')}`];
    }),
  );
}
