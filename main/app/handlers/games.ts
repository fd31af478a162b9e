import { InputError } from '@shared/input-error';
import { addPack } from '@main/features/games/add-pack';
import { exportPack } from '@main/features/games/export-pack';
import { findPacks } from '@main/features/games/find-packs';
import { newPack } from '@main/features/games/new-pack';
import { faultsIn, type PackFollower } from '@main/features/games/pack-follower';
import { readPack } from '@main/features/games/read-pack';
import { fileText } from '@main/files/file-text';
import { sha256 } from '@main/files/hash';
import { asInputError } from '@main/play/saves';
import type { Services } from '@main/services';
import { pickSavePath } from '../dialogs';
import type { Handlers } from '../ipc';

export function gameHandlers(services: Services, follower: PackFollower) {
  const { installation, library, jobs } = services;
  const { games } = library;
  const announced = <Result>(result: Result): Result => {
    jobs.announceChanged('games', 'checks', 'entries', 'maps');
    return result;
  };
  return {
    listGames: () => ({
      shown: games.list(),
      hidden: games.packs().flatMap(({ id, isHidden }) => (isHidden ? games.get(id) : [])),
    }),
    listPacks: () =>
      games.packs().map(({ id, origin }) => {
        const report = follower.reportOf(id);
        const hasFailed = report !== null && report.faults.length > 0 && !report.needsApproval;
        return { id, origin, hasFailed, followedPath: follower.followed(id)?.path ?? null };
      }),
    findPacks: ({ paths }) => findPacks(paths),
    async addPack({ path }) {
      const source = await readPack(path).catch(asInputError);
      if (source instanceof InputError) return { faults: faultsIn(source, path) };
      const { game, change } = addPack(services, source);
      return announced({ game: game.id, change });
    },
    async newPack({ language }) {
      const folder = await pickSavePath('Make a game in a new folder', 'my-game');
      if (folder === null) return null;
      await newPack(installation, folder, language);
      return announced(await follower.follow(folder));
    },
    async exportPack({ game: id }) {
      const game = games.get(id);
      const filters = [{ name: 'Game pack', extensions: ['zip'] }];
      const path = await pickSavePath('Export the game pack', `${game.id}.zip`, filters);
      if (path !== null) await exportPack(library, game, path);
      return path;
    },
    hidePack: ({ game, isHidden }) => announced(games.setHidden(game, isHidden)),
    listPackFiles({ hash }) {
      const game = games.version(hash);
      const { mainFile } = games.refereeOf(game);
      return games
        .files(game)
        .map(({ path, content }) => ({ path, size: content.length, hash: sha256(content) }))
        .sort((one, other) => Number(other.path === mainFile) - Number(one.path === mainFile));
    },
    readPackFile({ hash, path }) {
      const file = games.files(games.version(hash), path).find((each) => each.path === path);
      if (!file) throw new InputError(`The pack has no file ${path}.`);
      return fileText(file.content);
    },
    followPack: async ({ path }) => announced(await follower.follow(path)),
    stopFollowingPack: async ({ game }) => announced(await follower.stop(game)),
    approveFollowedPack: ({ game }) => follower.approve(game),
    checkPack: ({ game }) => follower.checkNow(game),
    getPackCheck: ({ game }) => follower.reportOf(game),
  } satisfies Partial<Handlers>;
}
