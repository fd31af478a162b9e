import type { LadderRules } from '@shared/lab/ladder';
import type { Side } from '@shared/records/people';
import type { Library } from '@main/store/library';
import { formOf } from './form';
import { profileOf } from './profile';
import { ladderOf, type RatedHistory, rateEntries, rateVersions } from './ratings';
import { rateRoom } from './room-ratings';
import { tournamentStory } from './story';
import { typicalMatchMs } from './typical-time';
import { wholeReel } from './whole-reel';

export type History = RatedHistory & Pick<Library, 'games' | 'meetings' | 'people' | 'rooms'>;

/** What takes too long to work out on the main thread once a library is full. None of it writes. */
export function questionsAbout(history: History) {
  return {
    entryRatings: (game: string) => rateEntries(history, history.games.get(game)),
    versionRatings: (game: string) => rateVersions(history, history.games.get(game)),
    ladder: (game: string, rules: LadderRules) => ladderOf(history, history.games.get(game), rules),
    roomRatings: (roomId: number, isSolo: boolean) => rateRoom(history.rooms, roomId, isSolo),
    profile: (side: Side) => profileOf(history, side),
    form: (side: Side, game: string) => formOf(history, side, game),
    story: (tournamentId: number) => tournamentStory(history, tournamentId),
    typicalMatchMs: (game: string) => typicalMatchMs(history, game),
    wholeReel: (matchId: number, lengthMs: number) =>
      wholeReel(history.matches.packedReplay(matchId), lengthMs),
  };
}

export type Questions = ReturnType<typeof questionsAbout>;

export interface Question<Name extends keyof Questions = keyof Questions> {
  readonly name: Name;
  readonly values: Parameters<Questions[Name]>;
}
