import { describeVersion } from '@shared/games/packs/version-name';
import { readPack } from '@main/features/games/read-pack';
import { findMendedVersion, goOverTo } from '@main/features/mending/mended-version';
import type { Services } from '@main/services';
import type { Handlers } from '../ipc';

export function mendingHandlers({ library, jobs }: Services) {
  return {
    getRefereeFailure: (job) => library.refereeFailures.find(job) ?? null,
    async takeMendedPack({ job, path }) {
      const game =
        path === undefined
          ? await findMendedVersion(library, job)
          : library.games.keep(await readPack(path));
      if (!game || !(await goOverTo(library, job, game))) return null;
      jobs.announceChanged('tournaments', 'matches', 'gradings');
      return describeVersion(game);
    },
  } satisfies Partial<Handlers>;
}
