import { findGame } from '@shared/games/registry';
import type { Services } from '@main/services';
import type { Handlers } from '../ipc';

export function pastResultHandlers({ analyst }: Services) {
  return {
    listRatings: ({ game }) => analyst.ask('ratings', findGame(game).id, 'entryId'),
    typicalMatchTime: ({ game }) => analyst.ask('typicalMatchMs', game),
  } satisfies Partial<Handlers>;
}
