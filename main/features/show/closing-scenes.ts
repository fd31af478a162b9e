import type { SeasonScene } from '@shared/show/scene';
import { seasonScene } from '@shared/show/season-scene';
import { readSeason } from '@main/features/seasons/read-season';
import type { Library } from '@main/store/library';

/** Each season's table as this night leaves it. A later night may be played, and not yet shown. */
export function closingScenes(library: Library, tournamentId: number): SeasonScene[] {
  return library.seasons
    .list()
    .filter(({ closesShows, tournamentIds }) => closesShows && tournamentIds.includes(tournamentId))
    .map(({ id }) => seasonScene(readSeason(library, id, tournamentId)));
}
