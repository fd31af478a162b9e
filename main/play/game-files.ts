import type { Game } from '@shared/games/game';
import type { BotFile } from '@main/files/bot-source';
import { gameResource } from '@main/files/installation';
import { filesUnder } from '@main/files/pack-source';
import { readFolder } from '@main/files/read-folder';
import type { PlayServices } from './play-services';

export type GameShelves = Pick<PlayServices, 'library' | 'installation'>;

/** What comes with a game, by path from the folder. A built-in game's lie on disk, as a pack's did. */
export function gameFiles(
  { library, installation }: GameShelves,
  game: Game,
  folder: 'house' | 'starters' | 'kits',
): BotFile[] {
  return game.pack
    ? filesUnder(library.games.files(game, `${folder}/`), folder)
    : readFolder(gameResource(installation, game.id, folder));
}
