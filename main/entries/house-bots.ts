import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { itemAt } from '@shared/collections';
import type { EntryRecord } from '@shared/ipc/records';
import { gameResource, type Installation } from '../installation';
import type { Services } from '../services';
import { identifyBot } from './identify-bot';

const houseAuthor = 'Ringside';

const manifestSchema = z.array(
  z.object({
    name: z.string(),
    description: z.string(),
    files: z.tuple([z.string()], z.string()),
    /** The one that a class is graded against, unless the teacher names another. */
    isReference: z.boolean().optional(),
  }),
);

/** Adds a game's own bots to the library, or brings them up to date. */
export function addHouseBots({ library, installation }: Services, game: string): EntryRecord[] {
  const read = (path: string) => readFileSync(gameResource(installation, game, 'house', path));
  const manifest = readManifest(installation, game);
  return library.transaction(() =>
    manifest.map(({ name, description, files: [mainFile, ...helpers] }) => {
      const load = (path: string) => ({ path, content: read(path) });
      const main = identifyBot([load(mainFile)], name);
      const source = { ...main, files: [...main.files, ...helpers.map(load)] };
      const identity = { game, name, description, author: houseAuthor, isHouse: true };
      return library.entries.save(identity, source).entry;
    }),
  );
}

export function referenceHouseBot(services: Services, game: string): EntryRecord {
  const manifest = readManifest(services.installation, game);
  return itemAt(
    addHouseBots(services, game),
    manifest.findIndex(({ isReference }) => isReference),
  );
}

function readManifest(installation: Installation, game: string) {
  const file = gameResource(installation, game, 'house', 'house.json');
  return manifestSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
}
