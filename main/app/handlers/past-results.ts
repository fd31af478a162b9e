import type { Services } from '@main/services';
import type { Handlers } from '../ipc';

export function pastResultHandlers({ analyst, library }: Services) {
  return {
    getProfile: (side) => analyst.ask('profile', side),
    getForm: ({ side, game }) => analyst.ask('form', side, library.games.get(game).id),
    getStory: ({ id }) => analyst.ask('story', id),
    listRatings: ({ game }) => analyst.ask('entryRatings', library.games.get(game).id),
    typicalMatchTime: ({ game }) => analyst.ask('typicalMatchMs', game),
  } satisfies Partial<Handlers>;
}
