import type { Season, SeasonSummary } from '@shared/ipc/seasons';
import type { EntryRecord } from '@shared/records/entries';
import { distinctNames } from '@shared/records/people';
import { type Contender, seasonStandingsOf } from '@shared/season/standings';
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

/** The house bots' author is nobody in the room, so they too stand for themselves. */
function standsFor({ id, name, author, personId, isHouse }: EntryRecord): Omit<Contender, 'label'> {
  return personId === null || isHouse
    ? { kind: 'entry', id, name, author }
    : { kind: 'person', id: personId, name: author, author };
}

/** By entry id. */
function contendersFor(library: Library, entries: readonly EntryRecord[]): Map<number, Contender> {
  const groups = [
    ...Map.groupBy(entries, (entry) => {
      const { kind, id } = standsFor(entry);
      return `${kind} ${id}`;
    }).values(),
  ].flatMap((own) => (own[0] ? { ...standsFor(own[0]), game: own[0].game, own } : []));
  const byName = Map.groupBy(groups, ({ name }) => name);
  const people = byName.size < groups.length ? distinctNames(library.people.list()) : null;

  const contenders = new Map<number, Contender>();
  for (const namesakes of byName.values()) {
    for (const { game, own, ...who } of namesakes) {
      const distinct = () =>
        who.kind === 'person'
          ? (people?.get(who.id) ?? who.name)
          : `${who.name} (${who.author || library.games.get(game).name})`;
      const contender = { ...who, label: namesakes.length > 1 ? distinct() : who.name };
      for (const { id } of own) contenders.set(id, contender);
    }
  }
  return contenders;
}
