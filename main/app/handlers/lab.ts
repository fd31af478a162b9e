import { setTimeout as sleep } from 'node:timers/promises';
import log from 'electron-log/main.js';
import { findGame } from '@shared/games/registry';
import { InputError } from '@shared/input-error';
import { ladderJob } from '@shared/ipc/lab';
import { versionIdsOf } from '@shared/lab/plan';
import { planComparison } from '@main/features/lab/plan-comparison';
import { playLadder } from '@main/features/lab/play-ladder';
import { readComparison, runComparison } from '@main/features/lab/run-comparison';
import { SourceFollower } from '@main/features/lab/source-follower';
import { findObstacles, refuseObstacles } from '@main/play/obstacles';
import type { Services } from '@main/services';
import { isLocked } from '@main/store/locks';
import { announceChanged, announceChangedSoon } from '../announcements';
import type { Handlers } from '../ipc';
import type { Jobs } from '../jobs';

const lookEveryMs = 500;
const comparisonJob = (id: number) => `comparison:${id}`;

export function labHandlers(services: Services, jobs: Jobs) {
  const { library, analyst } = services;
  const comparisons = new Set<number>();
  const ladders = new Map<string, { game: string; played: number; total: number }>();
  const follower = new SourceFollower(library);
  // As a job, so that quitting waits for it before the library is closed.
  void jobs.run('followed-sources', (signal) => keepLooking(follower, signal));

  return {
    labActivity: () => ({ comparisons: [...comparisons], ladders: [...ladders.values()] }),
    async createComparison(request) {
      const plan = planComparison(library, request);
      refuseObstacles(await findObstacles(services, versionIdsOf(plan)));
      return library.comparisons.create(plan);
    },
    listComparisons: ({ game }) => library.comparisons.list(game),
    getComparison: ({ id }) => readComparison(library, id),
    async runComparison({ id }) {
      await jobs.run(comparisonJob(id), async (signal) => {
        comparisons.add(id);
        announceChanged('matches');
        try {
          await runComparison(services, id, signal, () => announceChangedSoon('matches'));
        } finally {
          comparisons.delete(id);
          announceChangedSoon('matches');
        }
      });
    },
    isComparisonRunElsewhere: ({ id }) =>
      !comparisons.has(id) && isLocked(library.folder, 'comparison', id),
    pauseComparison: ({ id }) => jobs.cancel(comparisonJob(id)),
    async archiveComparison({ id, isArchived }) {
      await jobs.cancel(comparisonJob(id));
      library.comparisons.setArchived(id, isArchived);
      announceChanged('matches');
    },

    getLadder: ({ game, isByVersion }) => analyst.ask('ladder', findGame(game).id, isByVersion),
    async playLadder({ game, pairs }) {
      if (ladders.has(game)) throw new InputError('That is already running.');
      const progress = { game, played: 0, total: 2 * pairs };
      ladders.set(game, progress);
      announceChanged('matches');
      try {
        await jobs.run(ladderJob(game), (signal) =>
          playLadder(services, findGame(game), pairs, signal, () => {
            progress.played++;
            announceChangedSoon('matches');
          }),
        );
      } finally {
        ladders.delete(game);
        announceChangedSoon('matches');
      }
    },

    listFollowedSources: () => library.followedSources.list(),
    async followSource({ id, path }) {
      if (path === null) library.followedSources.remove(id);
      else await follower.follow(id, path);
      announceChanged('entries');
    },
  } satisfies Partial<Handlers>;
}

async function keepLooking(follower: SourceFollower, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    try {
      if (await follower.look()) announceChanged('entries');
    } catch (error) {
      log.error('followed source', error);
    }
    await sleep(lookEveryMs, null, { signal }).catch(() => {});
  }
}
