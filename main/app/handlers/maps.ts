import { findGame } from '@shared/games/registry';
import { readMapFile } from '../../maps/map-files';
import type { Services } from '../../services';
import { announceChanged } from '../announcements';
import type { Handlers } from '../ipc';

export function mapHandlers({ library }: Services) {
  return {
    listMaps: () => library.maps.list(),
    async addMap({ game, path }) {
      const { name, text, warnings } = await readMapFile(findGame(game), path);
      const map = library.maps.save({ game, name, text, isBuiltIn: false });
      announceChanged('maps');
      return { map, warnings };
    },
  } satisfies Partial<Handlers>;
}
