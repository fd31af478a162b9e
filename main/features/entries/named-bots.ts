// What a person means by a bot: a path, a house bot's name, or else a version in the library.
import { existsSync } from 'node:fs';
import type { Game } from '@shared/games/game';
import { InputError } from '@shared/input-error';
import { findNamedVersion } from '@shared/records/bot-names';
import { listed } from '@shared/words';
import type { Library } from '@main/store/library';
import type { HouseBot } from './house-bots';
import { readBot, type Submission } from './read-bot';

export interface BotShelf {
  readonly game: Game;
  readonly houseBots: readonly HouseBot[];
  /** Absent where none has been made yet. */
  readonly library: Library | undefined;
}

export async function readNamedBot(shelf: BotShelf, text: string): Promise<Submission> {
  const known = findKnownBot(shelf, text);
  if (known) return known;
  if (isPath(text)) return readBot(text);
  throw noSuchBot(shelf, text);
}

/** Null for a path that exists, whatever else has its name, and for a name that nothing has. */
export function findKnownBot(shelf: BotShelf, text: string): Submission | null {
  const { game, houseBots, library } = shelf;
  if (existsSync(text)) return null;
  const houseBot = houseBots.find(({ name }) => name.toLowerCase() === text.toLowerCase());
  if (houseBot || !library) return houseBot ?? null;

  const { entries } = library;
  const versionsOf = (entryId: number) => entries.versionsOf(entryId);
  const own = entries.list().filter((entry) => entry.game === game.id);
  const found = findNamedVersion(own, text, versionsOf);
  if (!found) return null;
  const { entry, version } = found;
  // Its main file is settled, so there is no choice left to make or to tell of.
  const { choice: _, ...source } = entries.source(version.id);
  return { name: entry.name, author: entry.author, source, stored: version };
}

/** Of a text that is no bot's name: whether it is a path, or was meant as one. */
export function isPath(text: string): boolean {
  return existsSync(text) || /[./\\]/.test(text);
}

export function noSuchBot({ game, houseBots }: BotShelf, text: string): InputError {
  const names = listed(houseBots.map(({ name }) => name));
  const house = names ? `the house bots are ${names}` : 'the game has no house bots';
  return new InputError(
    `${text}: There is no such file or folder, no ${game.name} entry has this name, and ${house}. To see the entries: ringside list entries`,
  );
}
