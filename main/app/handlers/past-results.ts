import { findGame } from '@shared/games/registry';
import { rateGame } from '../../lab/ladder';
import { typicalMatchMs } from '../../matches/typical-time';
import type { Services } from '../../services';
import type { Handlers } from '../ipc';

export function pastResultHandlers({ library }: Services) {
  return {
    listRatings: ({ game }) => rateGame(library, findGame(game), 'entryId'),
    typicalMatchTime: ({ game }) => typicalMatchMs(library, game),
  } satisfies Partial<Handlers>;
}
