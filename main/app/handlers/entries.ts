import { addVersionFrom } from '@main/features/entries/add-version';
import { labelVersion, makeVersionCurrent } from '@main/features/entries/change-version';
import { addHouseBots, houseBotsOf } from '@main/features/entries/house-bots';
import { saveStarter, starterIn, starterName, startersOf } from '@main/features/entries/starters';
import { rulesPageOf } from '@main/features/games/rules-page';
import { withDestination } from '@main/files/storage-faults';
import type { Services } from '@main/services';
import { pickSavePath } from '../dialogs';
import type { Handlers } from '../ipc';
import { peopleHandlers } from './people';

export function entryHandlers(services: Services) {
  const { library, jobs } = services;
  return {
    listEntries: () => library.entries.list(),
    listHouseBots: ({ game }) =>
      houseBotsOf(services, library.games.get(game)).map(({ name, author, description = '' }) => ({
        name,
        author,
        description,
      })),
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
    makeVersionCurrent({ versionId }) {
      const before = makeVersionCurrent(library, versionId);
      jobs.announceChanged('entries');
      return before;
    },
    labelVersion({ versionId, ...words }) {
      labelVersion(library, versionId, words);
      jobs.announceChanged('entries', 'trials', 'matches');
    },
    getRules: ({ game }) => rulesPageOf(library, library.games.get(game)),
    listStarters: ({ game }) =>
      startersOf(services, library.games.get(game)).map(({ language }) => language),
    async saveStarter({ game, language }) {
      const starter = starterIn(services, library.games.get(game), language);
      const path = await pickSavePath('Save a starter bot', starterName(starter));
      if (path !== null) await withDestination(path, () => saveStarter(starter, path));
      return path;
    },
    ...peopleHandlers(services),
  } satisfies Partial<Handlers>;
}
