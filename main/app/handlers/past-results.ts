import { fitRatings } from '@shared/stats/ratings';
import { typicalMatchMs } from '../../matches/typical-time';
import type { Services } from '../../services';
import type { Handlers } from '../ipc';

export function pastResultHandlers({ library }: Services) {
  return {
    listRatings: ({ game }) => fitRatings(library.matches.placings(game)),
    typicalMatchTime: ({ game }) => typicalMatchMs(library, game),
  } satisfies Partial<Handlers>;
}
