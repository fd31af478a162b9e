import { exportKinds, safeFileStem, seasonExportLabels } from '@shared/exports/kinds';
import { exportSeason } from '@main/features/exports/export-season';
import { listSeasons, readSeason } from '@main/features/seasons/read-season';
import type { Services } from '@main/services';
import { pickSavePath } from '../dialogs';
import type { Handlers } from '../ipc';

export function seasonHandlers(services: Services) {
  const { library, jobs } = services;
  // A season changes with each of its tournaments, so the two share a topic.
  function announced<Result>(result: Result): Result {
    jobs.announceChanged('tournaments');
    return result;
  }
  return {
    listSeasons: () => listSeasons(library),
    getSeason: ({ id }) => readSeason(library, id),
    makeSeason: (season) => announced(library.seasons.make(season)),
    changeSeason: ({ id, change }) => announced(library.seasons.change(id, change)),
    removeSeason: ({ id }) => announced(library.seasons.remove(id)),
    async exportSeason({ id, kind }) {
      const { extension } = exportKinds[kind];
      const fileName = `${safeFileStem(library.seasons.get(id).name, 'Season')}.${extension}`;
      const path = await pickSavePath('Export', fileName, [
        { name: seasonExportLabels[kind], extensions: [extension] },
      ]);
      if (path !== null) await exportSeason(services, id, kind, path);
      return path;
    },
  } satisfies Partial<Handlers>;
}
