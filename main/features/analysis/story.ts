import { type Story, storyOf } from '@shared/story/story';
import { Bracket } from '@shared/tournament/bracket';
import type { Library } from '@main/store/library';
import { openReplay } from './open-replay';

export function tournamentStory(
  { tournaments, matches }: Pick<Library, 'tournaments' | 'matches'>,
  id: number,
): Story {
  const { plan, log } = tournaments.get(id);
  return storyOf(new Bracket(plan, log), (matchId) => openReplay(matches, matchId));
}
