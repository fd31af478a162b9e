import type { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import type { Game } from '@shared/games/game';
import { writeAtomically } from '@main/files/write-atomically';
import type { Library } from '@main/store/library';

/** Writes a zip that is the same version when it is added anywhere. */
export async function exportPack({ games }: Library, game: Game, path: string): Promise<void> {
  const zip = new ZipFile();
  for (const file of games.files(game))
    zip.addBuffer(Buffer.from(file.content), `${game.id}/${file.path}`);
  zip.end();
  await writeAtomically(path, zip.outputStream as Readable);
}
