import { safeFileStem } from '@shared/exports/kinds';
import { readDrawingFile } from '@main/features/maps/map-files';
import { duplicateMap, importMap, renameMap, saveDrawing } from '@main/features/maps/map-library';
import { writeAtomically } from '@main/files/write-atomically';
import type { Services } from '@main/services';
import { pickSavePath } from '../dialogs';
import type { Handlers } from '../ipc';

export function mapHandlers({ library, jobs }: Services) {
  const { maps, mapDrafts } = library;
  function announced<Outcome>(outcome: Outcome): Outcome {
    jobs.announceChanged('maps');
    return outcome;
  }

  return {
    listMaps: () => maps.list(),
    addMap: async ({ game, path }) => announced(await importMap(library, game, path)),
    readMap: ({ game, path }) => readDrawingFile(library.games.get(game), path),
    saveMap: (drawing) => announced(saveDrawing(library, drawing)),
    duplicateMap: ({ id }) => announced(duplicateMap(library, id)),
    renameMap: ({ id, name }) => announced(renameMap(library, id, name)),
    archiveMap: ({ id, isArchived }) => announced(maps.setArchived(id, isArchived)),
    async exportMap({ id, png }) {
      const { name, text } = maps.get(id);
      const [label, extension] = png ? ['PNG picture', 'png'] : ['Map as text', 'txt'];
      const fileName = `${safeFileStem(name, 'Map')}.${extension}`;
      const path = await pickSavePath('Export the map', fileName, [
        { name: label, extensions: [extension] },
      ]);
      if (path !== null) await writeAtomically(path, png ?? text);
      return path;
    },

    listMapDrafts: () => mapDrafts.list(),
    putMapDraft: (draft) => announced(mapDrafts.put(draft)),
    discardMapDraft: ({ id }) => announced(mapDrafts.discard(id)),
  } satisfies Partial<Handlers>;
}
