import { orderMatch, playQuickMatch } from '@main/features/matches/quick-match';
import { markEdited } from '@main/features/analysis/mark-edited';
import type { Services } from '@main/services';
import type { Handlers } from '../ipc';

export function matchHandlers(services: Services) {
  const { library } = services;
  return {
    playMatch: ({ jobId, ...request }) =>
      playQuickMatch(services, orderMatch(library, request), jobId),
    listMatches: ({ before, limit, ...filter }) =>
      markEdited(library, library.matches.search(filter, before, limit)),
    getMatch: ({ id }) => ({
      match: library.matches.get(id),
      packedReplay: library.matches.packedReplay(id),
    }),
  } satisfies Partial<Handlers>;
}
