import type { Services } from '@main/services';
import type { Handlers } from '../ipc';

export function pastResultHandlers({ analyst, library }: Services) {
  return {
    listRatings: ({ game }) => analyst.ask('ratings', library.games.get(game).id, 'entryId'),
    getStory: ({ id }) => analyst.ask('story', id),
    typicalMatchTime: ({ game }) => analyst.ask('typicalMatchMs', game),
  } satisfies Partial<Handlers>;
}
