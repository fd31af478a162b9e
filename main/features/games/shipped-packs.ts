import { join } from 'node:path';
import { followHouseBots } from '@main/features/entries/house-bots';
import type { Installation } from '@main/files/installation';
import { listFolder } from '@main/files/list-folder';
import { hashOfPack } from '@main/files/pack-source';
import { readFolder } from '@main/files/read-folder';
import type { Library } from '@main/store/library';
import { packFromFiles } from './pack-from-files';

/** By id, which is the folder's name. */
export function shippedPackFolders({ resources }: Installation): Map<string, string> {
  const folder = join(resources, 'packs');
  return new Map(listFolder(folder).map((id) => [id, join(folder, id)]));
}

/** Puts the packs that ship with Ringside in the library. Writes only what is new. */
export function installShippedPacks(library: Library, installation: Installation): void {
  const { games } = library;
  for (const [id, folder] of shippedPackFolders(installation)) {
    const present = games.pack(id);
    if (present?.origin === 'added') continue;
    const files = readFolder(folder);
    if (present?.origin === 'shipped' && present.hash === hashOfPack(files)) continue;
    library.transaction(() => {
      games.ship(packFromFiles(files));
      followHouseBots({ library, installation }, games.get(id));
    });
  }
}
