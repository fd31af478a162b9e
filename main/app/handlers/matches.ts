import { orderMatch, playQuickMatch } from '@main/features/matches/quick-match';
import { withRulings } from '@main/features/matches/rulings';
import type { Services } from '@main/services';
import { announceChanged } from '../announcements';
import type { Handlers } from '../ipc';
import type { Jobs } from '../jobs';

export function matchHandlers(services: Services, jobs: Jobs) {
  const { library } = services;
  return {
    async playMatch({ jobId, ...request }) {
      const order = orderMatch(library, request);
      const id = await jobs.run(jobId, (signal) => playQuickMatch(services, order, jobId, signal));
      announceChanged('matches');
      return id;
    },
    listMatches: ({ before, limit, ...filter }) =>
      withRulings(library, library.matches.search(filter, before, limit)),
    getMatch: ({ id }) => ({
      match: library.matches.get(id),
      packedReplay: library.matches.packedReplay(id),
    }),
  } satisfies Partial<Handlers>;
}
