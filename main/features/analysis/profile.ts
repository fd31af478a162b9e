import { valueFor } from '@shared/collections';
import { matchCountOf, type Meeting, none, rivalryOf } from '@shared/profile/meetings';
import type { Profile, ProfileNight, Rival } from '@shared/profile/profile';
import type { Side } from '@shared/records/people';
import type { Library } from '@main/store/library';
import { contendersFor } from './contenders';

export type ProfileHistory = Pick<
  Library,
  'entries' | 'games' | 'meetings' | 'people' | 'tournaments'
>;

/** A person's entries are their own and their teams'. */
export function entriesOf({ entries, people }: ProfileHistory, { kind, id }: Side) {
  if (kind === 'entry') {
    const entry = entries.get(id);
    return { name: entry.name, author: entry.author, entries: [entry], teamEntryIds: [] };
  }
  const { name, entryIds, teamEntryIds } = people.get(id);
  const ids = [...new Set([...entryIds, ...teamEntryIds])].sort((first, second) => first - second);
  return { name, author: name, entries: entries.getAll(ids), teamEntryIds };
}

export function profileOf(history: ProfileHistory, side: Side): Profile {
  const { entries, teamEntryIds, ...face } = entriesOf(history, side);
  const entryIds = entries.map(({ id }) => id);
  const totals = history.meetings.of(entryIds);
  const outcomes = totals.filter(({ rivalId }) => rivalId === none);
  const teams = new Set<number>(teamEntryIds);
  return {
    ...face,
    entries: entries.map(({ id, game, name, author, isArchived }) => {
      const record = rivalryOf(outcomes.filter(({ entryId }) => entryId === id));
      return { id, game, name, author, isArchived, isTeam: teams.has(id), record };
    }),
    nights: nightsOf(history, entryIds, outcomes),
    rivals: rivalsOf(
      history,
      totals.filter(({ rivalId }) => rivalId !== none && !entryIds.includes(rivalId)),
    ),
  };
}

function nightsOf(
  { tournaments }: ProfileHistory,
  entryIds: readonly number[],
  outcomes: readonly Meeting[],
): ProfileNight[] {
  const places = Map.groupBy(
    tournaments.placesTakenBy(entryIds),
    ({ tournamentId }) => tournamentId,
  );
  const played = Map.groupBy(outcomes, ({ tournamentId }) => tournamentId);
  return tournaments
    .list()
    .filter(({ id }) => places.has(id) || played.has(id))
    .sort((first, second) => second.createdAt - first.createdAt)
    .map(({ id, name, game, createdAt, entrantCount }) => {
      const [place, record] = [places.get(id)?.[0] ?? null, rivalryOf(played.get(id) ?? [])];
      return { tournamentId: id, name, game, createdAt, entrantCount, place, record };
    });
}

function rivalsOf(history: ProfileHistory, totals: readonly Meeting[]): Rival[] {
  const contenders = contendersFor(
    history,
    history.entries.getAll([...new Set(totals.map(({ rivalId }) => rivalId))]),
  );
  return [...Map.groupBy(totals, ({ rivalId }) => valueFor(contenders, rivalId))]
    .map(([contender, tallies]) => ({
      ...contender,
      entryIds: [...new Set(tallies.map(({ rivalId }) => rivalId))],
      inTournaments: rivalryOf(tallies.filter(({ tournamentId }) => tournamentId !== none)),
      inAll: rivalryOf(tallies),
    }))
    .sort(
      (first, second) =>
        matchCountOf(second.inTournaments) - matchCountOf(first.inTournaments) ||
        matchCountOf(second.inAll) - matchCountOf(first.inAll),
    );
}
