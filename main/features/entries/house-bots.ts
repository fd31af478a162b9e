import { existsSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import { itemAt } from '@shared/collections';
import { InputError } from '@shared/input-error';
import type { EntryRecord } from '@shared/records/entries';
import { listed } from '@shared/words';
import { gameResource, type Installation } from '@main/files/installation';
import type { PlayServices } from '@main/play/play-services';
import { saveSubmission } from './add-entries';
import { identifyBot } from './identify-bot';
import { readBot, type Submission } from './read-bot';

const author = 'Ringside';

const listingSchema = z.object({
  name: z.string(),
  description: z.string(),
  files: z.tuple([z.string()], z.string()),
  /** The one that a class is graded against, unless the teacher names another. */
  isReference: z.boolean().optional(),
});
type Listing = z.infer<typeof listingSchema>;

/** Adds a game's own bots to the library, or brings them up to date. */
export function addHouseBots({ library, installation }: PlayServices, game: string): EntryRecord[] {
  const bots = readManifest(installation, game).map((bot) => load(installation, game, bot));
  return library.transaction(() => bots.map((bot) => saveSubmission(library, game, bot).entry));
}

/** Where a library has some of a game's house bots, adds the rest. Archived ones stay archived. */
export function completeHouseBots({ library, installation }: PlayServices): void {
  for (const { id: game } of library.games.list()) {
    const manifest = readManifest(installation, game);
    const entryOf = ({ name }: Listing) => library.entries.find({ game, author, name });
    if (!manifest.map(entryOf).some((entry) => entry?.isHouse && !entry.isArchived)) continue;
    for (const missing of manifest.filter((bot) => entryOf(bot) === null))
      saveSubmission(library, game, load(installation, game, missing));
  }
}

export function referenceHouseBot(services: PlayServices, game: string): EntryRecord {
  const manifest = readManifest(services.installation, game);
  return itemAt(
    addHouseBots(services, game),
    manifest.findIndex(({ isReference }) => isReference),
  );
}

/** The bot at a path or, where nothing is there, the house bot of that name, in any case. */
export async function readBotOrHouseBot(
  installation: Installation,
  game: string,
  pathOrName: string,
): Promise<Submission> {
  if (existsSync(pathOrName) || /[./\\]/.test(pathOrName)) return readBot(pathOrName);
  const manifest = readManifest(installation, game);
  const named = manifest.find(({ name }) => name.toLowerCase() === pathOrName.toLowerCase());
  if (named) return load(installation, game, named);
  const names = listed(manifest.map(({ name }) => name));
  throw new InputError(
    `${pathOrName}: There is no such file or folder, and the house bots are ${names}.`,
  );
}

function load(installation: Installation, game: string, listing: Listing): Submission {
  const { name, description, files } = listing;
  const [mainFile, ...helpers] = files;
  const read = (path: string) => ({
    path,
    content: readFileSync(gameResource(installation, game, 'house', path)),
  });
  const main = identifyBot([read(mainFile)], name);
  const source = { ...main, files: [...main.files, ...helpers.map(read)] };
  return { name, author, description, isHouse: true, source };
}

function readManifest(installation: Installation, game: string): Listing[] {
  const file = gameResource(installation, game, 'house', 'house.json');
  return z.array(listingSchema).parse(JSON.parse(readFileSync(file, 'utf8')));
}
