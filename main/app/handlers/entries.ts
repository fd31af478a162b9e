import { readFile, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { addVersionFrom, restoreVersion } from '@main/features/entries/add-version';
import { addHouseBots } from '@main/features/entries/house-bots';
import { starterFile, starterLanguages } from '@main/features/entries/starters';
import { withUserPath } from '@main/files/file-errors';
import type { Services } from '@main/services';
import { pickSavePath } from '../dialogs';
import type { Handlers } from '../ipc';
import { peopleHandlers } from './people';

export function entryHandlers(services: Services) {
  const { library, installation, jobs } = services;
  return {
    listEntries: () => library.entries.list(),
    addHouseBots({ game }) {
      const entries = addHouseBots(services, library.games.get(game).id);
      jobs.announceChanged('entries');
      return entries;
    },
    archiveEntry({ id, isArchived }) {
      library.entries.setArchived(id, isArchived);
      jobs.announceChanged('entries');
    },
    async addVersion({ id, paths }) {
      const saved = await addVersionFrom(library, id, paths);
      jobs.announceChanged('entries');
      return saved;
    },
    restoreVersion({ versionId }) {
      const saved = restoreVersion(library, versionId);
      jobs.announceChanged('entries');
      return saved;
    },
    listStarters: ({ game }) => starterLanguages(installation, library.games.get(game).id),
    async saveStarter({ game, language }) {
      const starter = starterFile(installation, library.games.get(game).id, language);
      const path = await pickSavePath('Save a starter bot', basename(starter));
      if (path !== null)
        await withUserPath(path, async () => writeFile(path, await readFile(starter)));
      return path;
    },
    ...peopleHandlers(services),
  } satisfies Partial<Handlers>;
}
