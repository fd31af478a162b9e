import type { Season, SeasonSummary } from '@shared/ipc/seasons';
import { seasonStandingsOf } from '@shared/season/standings';
import { contendersFor } from '@main/features/analysis/contenders';
import type { Library } from '@main/store/library';

/** From today's names and places, so it follows every correction. It can stop after a given night. */
export function readSeason(library: Library, id: number, lastTournamentId?: number): Season {
  const record = library.seasons.get(id);
  const all = library.seasons.nights(id);
  const last = all.findIndex(({ tournamentId }) => tournamentId === lastTournamentId);
  const nights = last < 0 ? all : all.slice(0, last + 1);
  const places = nights.map(({ tournamentId }) => library.tournaments.places(tournamentId));
  const entryIds = new Set(places.flat().map(({ entryId }) => entryId));
  const entries = library.entries.getAll([...entryIds]);
  return {
    ...record,
    nights: nights.map((night, index) => ({
      ...night,
      isFinished: Boolean(places[index]?.length),
    })),
    standings: seasonStandingsOf(record, places, contendersFor(library, entries)),
    entryNames: new Map(entries.map((entry) => [entry.id, entry.name])),
  };
}

export function listSeasons(library: Library): SeasonSummary[] {
  return library.seasons.list().map((record) => {
    const { nights, standings } = readSeason(library, record.id);
    const leaders = standings
      .filter(({ rank }) => rank === 1)
      .map(({ contender, points }) => ({ contender, points }));
    return { ...record, nights, leaders };
  });
}
