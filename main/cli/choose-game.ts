import { existsSync } from 'node:fs';
import { type Game, noSuchGame } from '@shared/games/game';
import { InputError } from '@shared/input-error';
import {
  apartFromAdded,
  type HouseBot,
  houseBotsAmong,
  houseBotsOf,
} from '@main/features/entries/house-bots';
import { readPack } from '@main/features/games/read-pack';
import { shippedPackFolders } from '@main/features/games/shipped-packs';
import { gameResource } from '@main/files/installation';
import { filesUnder } from '@main/files/pack-source';
import { readFolder } from '@main/files/read-folder';
import { ownGames } from '@main/store/game-catalogue';
import type { CommonOptions } from './options';
import { say } from './output';
import type { Session } from './session';

export interface ChosenGame {
  readonly game: Game;
  readonly houseBots: readonly HouseBot[];
}

/**
 * What `--game` names: a game's id, or else the path of a pack. No library is made, so that a
 * mistyped command leaves none behind.
 */
export async function chooseGame(
  session: Session,
  idOrPath: string,
  given: CommonOptions,
): Promise<ChosenGame> {
  const { installation } = session;
  const own = ownGames.find(({ id }) => id === idOrPath);
  if (own) {
    const house = readFolder(gameResource(installation, own.id, 'house'));
    return { game: own, houseBots: houseBotsAmong(house) };
  }

  const services = await session.openIfPresent(given);
  const record = services?.library.games.pack(idOrPath);
  if (services && record && !record.isHidden) {
    const game = services.library.games.get(idOrPath);
    if (existsSync(`${idOrPath}/game.json`))
      say(`Playing the library’s ${game.name}. To play the folder, write --game ./${idOrPath}`);
    return { game, houseBots: houseBotsOf(services, game) };
  }

  const shipped = services ? new Map<string, string>() : shippedPackFolders(installation);
  const path = shipped.get(idOrPath) ?? idOrPath;
  if (existsSync(path) || /[./\\]/.test(path)) {
    const source = await readPack(path);
    session.prefer(source);
    const { game, files } = source;
    const bots = houseBotsAmong(filesUnder(files, 'house'));
    return { game, houseBots: services ? apartFromAdded(services, game, bots) : bots };
  }
  if (record && record.origin !== 'played') {
    throw new InputError(
      `The game "${record.id}" was removed. To bring it back: ringside game add ${record.id}`,
    );
  }
  const games = services?.library.games.list() ?? ownGames;
  throw noSuchGame(idOrPath, [...games.map(({ id }) => id), ...shipped.keys()]);
}
