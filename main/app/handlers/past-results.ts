import type { Services } from '@main/services';
import type { Handlers } from '../ipc';

export function pastResultHandlers({ analyst, library }: Services) {
  return {
    getStory: ({ id }) => analyst.ask('story', id),
    listRatings: ({ game }) => analyst.ask('entryRatings', library.games.get(game).id),
    typicalMatchTime: ({ game }) => analyst.ask('typicalMatchMs', game),
  } satisfies Partial<Handlers>;
}
