import { z } from 'zod';
import type { Game } from '@shared/games/game';
import { about, InputError } from '@shared/input-error';
import type { EntryRecord } from '@shared/records/entries';
import { numberRepeats, quoted } from '@shared/words';
import { type BotFile, hashOf } from '@main/files/bot-source';
import { readJson } from '@main/files/read-json';
import { gameFiles, type GameShelves } from '@main/play/game-files';
import { isApprovedPack } from '@main/play/pack-approval';
import type { Library } from '@main/store/library';
import { saveSubmission } from './add-entries';
import { botsInFolder } from './bots-in-folder';
import { identifyBot } from './identify-bot';
import type { Submission } from './read-bot';

const author = 'Ringside';
const listingFile = 'house.json';

const listingSchema = z.object({
  name: z.string().trim().min(1),
  description: z.string().default(''),
  /** The main file, and then its helpers. */
  files: z.tuple([z.string()], z.string()),
  /** The one that a class is graded against, unless the teacher names another. */
  isReference: z.boolean().default(false),
});

export interface HouseBot extends Submission {
  readonly isReference: boolean;
}

/** From the files of a game's `house` folder: the bots that `house.json` lists, or else all. */
export function houseBotsAmong(files: readonly BotFile[]): HouseBot[] {
  const listing = files.find(({ path }) => path === listingFile);
  const bots = listing
    ? readJson(listing, z.array(listingSchema)).map((bot) => load(files, bot))
    : botsInFolder(files).map((bot) => ({ ...bot, description: '', isReference: false }));
  const names = numberRepeats(bots.map(({ name }) => name));
  return bots.map((bot, index) => ({ ...bot, name: names[index] ?? '', author, isHouse: true }));
}

/** A pack may have none. */
export function houseBotsOf(shelves: GameShelves, game: Game): HouseBot[] {
  const isOfApprovedPack = isApprovedPack(shelves.library, game);
  const bots = houseBotsAmong(gameFiles(shelves, game, 'house'));
  return apartFromAdded(
    shelves,
    game,
    bots.map((bot) => ({ ...bot, isOfApprovedPack })),
  );
}

/** Approves this version of a pack, and those of its house bots that are entries already. */
export function approvePack(shelves: GameShelves, hash: string): void {
  const { entries, games, trials } = shelves.library;
  const game = games.version(hash);
  const versionIds = houseBotsOf(shelves, game).flatMap((bot) => {
    const entry = entries.find({ game: game.id, author: bot.author, name: bot.name });
    return (entry && entries.versionWith(entry.id, hashOf(bot.source))?.id) ?? [];
  });
  trials.approvePack(hash);
  trials.approve(versionIds);
}

/** A bot of a pack that is played by its path must not become a version of the added pack's bot. */
export function apartFromAdded(shelves: GameShelves, game: Game, bots: HouseBot[]): HouseBot[] {
  const added = shelves.library.games.addedInPlaceOf(game);
  if (!added) return bots;
  const keyOf = ({ name, source }: HouseBot) => `${hashOf(source)} ${name}`;
  const known = new Set(houseBotsOf(shelves, added).map(keyOf));
  return bots.map((bot) =>
    known.has(keyOf(bot)) ? bot : { ...bot, author: 'Pack folder', isHouse: false },
  );
}

/** Adds a game's own bots to the library, or brings them up to date. */
export function addHouseBots(shelves: GameShelves, game: string): EntryRecord[] {
  const { library } = shelves;
  const bots = houseBotsOf(shelves, library.games.get(game));
  return library.transaction(() => bots.map((bot) => saveSubmission(library, game, bot).entry));
}

/** Where a library has some of a game's house bots, adds the rest. Archived ones stay archived. */
export function completeHouseBots(shelves: GameShelves): void {
  const { library } = shelves;
  const inUse = new Set(activeHouseEntries(library).map(({ game }) => game));
  for (const game of library.games.list().filter(({ id }) => inUse.has(id)))
    saveHouseBots(library, game, houseBotsOf(shelves, game), []);
}

/**
 * As `completeHouseBots`, for a new version of a game. Its changed bots get their new files, and
 * those that it has dropped are archived.
 */
export function followHouseBots(shelves: GameShelves, game: Game): void {
  const { library } = shelves;
  const active = activeHouseEntries(library).filter((entry) => entry.game === game.id);
  if (active.length === 0) return;
  const kept = saveHouseBots(library, game, houseBotsOf(shelves, game), active);
  for (const { id } of active) if (!kept.includes(id)) library.entries.setArchived(id, true);
}

function activeHouseEntries({ entries }: Library): EntryRecord[] {
  return entries.list().filter(({ isHouse, isArchived }) => isHouse && !isArchived);
}

/** Saves the bots that are new or `outdated`. Gives the ids of all their entries. */
function saveHouseBots(
  library: Library,
  game: Game,
  bots: readonly HouseBot[],
  outdated: readonly EntryRecord[],
): number[] {
  return bots.map((bot) => {
    const entry = library.entries.find({ game: game.id, author, name: bot.name });
    const isSettled = entry && !outdated.some(({ id }) => id === entry.id);
    return isSettled ? entry.id : saveSubmission(library, game.id, bot).entry.id;
  });
}

/** The one that the game names, or else its first. */
export function referenceHouseBot(shelves: GameShelves, id: string): HouseBot {
  const game = shelves.library.games.get(id);
  const bots = houseBotsOf(shelves, game);
  const reference = bots.find(({ isReference }) => isReference) ?? bots[0];
  if (reference) return reference;
  throw new InputError(`${game.name} has no house bots. Choose a reference bot to grade against.`);
}

function load(house: readonly BotFile[], listing: z.infer<typeof listingSchema>) {
  const { name, description, isReference } = listing;
  const read = (wanted: string) => {
    const file = house.find(({ path }) => path === wanted);
    if (!file) throw new InputError(`There is no file ${quoted(wanted, 80)}.`);
    return file;
  };
  try {
    const [mainFile, ...helpers] = listing.files;
    const main = identifyBot([read(mainFile)], name);
    const source = { ...main, files: [...main.files, ...helpers.map(read)] };
    return { name, description, isReference, source };
  } catch (error) {
    throw about(`${listingFile}: ${name}`, error);
  }
}
