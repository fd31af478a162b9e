import { versionIdsOf } from '@shared/lab/plan';
import { extendComparison } from '@main/features/lab/extend-comparison';
import { planComparison } from '@main/features/lab/plan-comparison';
import { playLadder } from '@main/features/lab/play-ladder';
import { readComparison, runComparison } from '@main/features/lab/run-comparison';
import type { SourceFollower } from '@main/features/lab/source-follower';
import { findObstacles, refuseObstacles } from '@main/play/obstacles';
import type { Services } from '@main/services';
import type { Handlers } from '../ipc';

export function labHandlers(services: Services, follower: SourceFollower) {
  const { library, analyst, jobs } = services;
  return {
    async createComparison(request) {
      const plan = planComparison(library, request);
      refuseObstacles(await findObstacles(services, versionIdsOf(plan)));
      return library.comparisons.create(plan);
    },
    listComparisons: ({ game }) => library.comparisons.list(game),
    getComparison: ({ id }) => readComparison(library, id),
    runComparison: ({ id }) => runComparison(services, id),
    extendComparison({ id, blocks }) {
      extendComparison(library, id, blocks);
      jobs.announceChanged('matches');
    },
    async archiveComparison({ id, isArchived }) {
      await jobs.cancel({ kind: 'comparison', id });
      library.comparisons.setArchived(id, isArchived);
      jobs.announceChanged('matches');
    },

    getLadder: ({ game, ...rules }) => analyst.ask('ladder', library.games.get(game).id, rules),
    playLadder: ({ game, pairs }) => playLadder(services, library.games.get(game), pairs),

    listFollowedSources: () => library.followedSources.list(),
    async followSource({ id, path }) {
      if (path === null) library.followedSources.remove(id);
      else await follower.follow(id, path);
      jobs.announceChanged('entries');
    },
  } satisfies Partial<Handlers>;
}
