import { writeFile } from 'node:fs/promises';
import type { Game } from '@shared/games/game';
import { InputError } from '@shared/input-error';
import type { Language } from '@shared/languages';
import type { BotFile, BotSource } from '@main/files/bot-source';
import { writeFolder } from '@main/files/write-folder';
import { gameFiles, type GameShelves } from '@main/play/game-files';
import { findRuntime, runtimeOf, runtimes } from '@main/runner/languages/registry';
import { botsInFolder } from './bots-in-folder';

/** From the files of a game's `starters` folder: one for each language, in the languages' order. */
export function startersAmong(files: readonly BotFile[]): BotSource[] {
  // A folder that is named after a language settles it, where the code could be Python 2 or 3.
  const starters = botsInFolder(files).map(({ name, source }) => {
    const isDialect = findRuntime(name)?.extensions[0] === runtimeOf(source.language).extensions[0];
    return isDialect && findRuntime(name) ? { ...source, language: name } : source;
  });
  return runtimes.flatMap(({ id }) => starters.find(({ language }) => language === id) ?? []);
}

/** A pack may have none. */
export function startersOf(shelves: GameShelves, game: Game): BotSource[] {
  return startersAmong(gameFiles(shelves, game, 'starters'));
}

export function starterIn(shelves: GameShelves, game: Game, language: Language): BotSource {
  const starter = startersOf(shelves, game).find((each) => each.language === language);
  if (starter) return starter;
  throw new InputError(`This game has no starter bot in ${runtimeOf(language).name}.`);
}

/** What to call the file that a starter is saved as or, if it has several, its folder. */
export function starterName({ language, mainFile, files }: BotSource): string {
  return files.length === 1 ? mainFile.replace(/.*\//, '') : `starter-${language}`;
}

export function saveStarter({ files }: BotSource, path: string): Promise<void> {
  const [only, second] = files;
  return only && !second ? writeFile(path, only.content) : writeFolder(path, files);
}
