import type { MatchFilter } from '@shared/ipc/matches';
import type { Activity } from '@shared/records/jobs';
import type { Language } from '@shared/languages';
import { catchUp, type FollowedTournament } from '@shared/tournament/followed-tournament';
import { QueryObserver, queryOptions, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import type { LiveFeed, LiveFixture } from '@renderer/viewer/bracket/live-feed';
import { call } from './bridge';
import { queryClient } from './query-client';
import { unpackReplay } from './unpack-replay';

const matchesPerPage = 50;
const idle: Activity = { matches: [], tournaments: [], storageProblem: null };
const activityQuery = { queryKey: ['activity'], queryFn: () => call('activity') };

export function useAbout() {
  return useQuery({ queryKey: ['about'], queryFn: () => call('about') });
}

/** What is being played now. This changes many times a second, so use it low in the tree. */
export function useActivity(): Activity {
  return useQuery(activityQuery).data ?? idle;
}

export function useStorageProblem(): string | null {
  const select = ({ storageProblem }: Activity) => storageProblem;
  return useQuery({ ...activityQuery, select }).data ?? null;
}

export function useIsRunning(tournamentId: number): boolean {
  const select = ({ tournaments }: Activity) => tournaments.includes(tournamentId);
  return useQuery({ ...activityQuery, select }).data ?? false;
}

/** Another process does not tell us when it stops, so we keep asking. */
export function useIsRunElsewhere(id: number): boolean {
  const queryFn = () => call('isRunElsewhere', { id });
  return useQuery({ queryKey: ['elsewhere', id], queryFn, refetchInterval: 1000 }).data ?? false;
}

/** The matches of one tie that are being played now, by fixture number. */
export function useLiveFixtures(tournamentId: number, tie: string) {
  const select = ({ matches }: Activity) =>
    matches.flatMap(({ origin, ...match }) =>
      origin.kind === 'tournament' && origin.id === tournamentId && origin.tie === tie
        ? [{ ...match, fixture: origin.fixture }]
        : [],
    );
  return useQuery({ ...activityQuery, select }).data ?? [];
}

export function useEntries() {
  return useQuery({ queryKey: ['entries'], queryFn: () => call('listEntries') });
}

/** By version id. */
export function useStatuses() {
  return useQuery({ queryKey: ['trials'], queryFn: () => call('listStatuses') });
}

export function useVersions(entryId: number) {
  return useQuery({
    queryKey: ['trials', entryId],
    queryFn: () => call('listVersions', { id: entryId }),
    // An entry opens on the first version that it is given, so a stale list would open an old one.
    gcTime: 0,
  });
}

export function useSandboxes(wanted: readonly Language[]) {
  const languages = [...new Set(wanted)].toSorted();
  return useQuery({
    queryKey: ['runtimes', 'sandboxes', languages],
    queryFn: () => call('listSandboxes', { languages }),
  });
}

export function useStarters(game: string) {
  return useQuery({ queryKey: ['starters', game], queryFn: () => call('listStarters', { game }) });
}

export function useMaps() {
  return useQuery({ queryKey: ['maps'], queryFn: () => call('listMaps') });
}

export function useMatchHistory(filter: MatchFilter) {
  return useInfiniteQuery({
    queryKey: ['matches', filter],
    queryFn: ({ pageParam }) =>
      call('listMatches', { ...filter, before: pageParam, limit: matchesPerPage }),
    initialPageParam: null as number | null,
    getNextPageParam: (page) => (page.length === matchesPerPage ? page.at(-1)?.id : null),
    select: ({ pages }) => pages.flat(),
  });
}

/** A played match never changes, and its replay is too large to keep once it is closed. */
export function useMatch(id: number) {
  const queryFn = async () => {
    const { match, packedReplay } = await call('getMatch', { id });
    return { match, replay: await unpackReplay(packedReplay) };
  };
  return useQuery({ queryKey: ['match', id], queryFn, gcTime: 0 });
}

export function useTournaments() {
  return useQuery({ queryKey: ['tournaments'], queryFn: () => call('listTournaments') });
}

/** Each load asks only for what was logged since the last. */
function tournamentQuery(id: number) {
  return queryOptions({
    queryKey: ['tournaments', id],
    async queryFn({ client, queryKey }) {
      const known = client.getQueryData<FollowedTournament>(queryKey);
      const knownEntries = known?.log.length ?? null;
      return catchUp(known, await call('getTournamentTail', { id, knownEntries }));
    },
    structuralSharing: false,
  });
}

export function useTournament(id: number) {
  return useQuery(tournamentQuery(id));
}

/** As it stands now, for an action rather than a view. */
export function fetchTournament(id: number): Promise<FollowedTournament> {
  return queryClient.fetchQuery({ ...tournamentQuery(id), staleTime: 0 });
}

export function useRuntimes() {
  return useQuery({
    queryKey: ['runtimes'],
    queryFn: () => call('listRuntimes', { searchAgain: false }),
  });
}

export function useFollowedSources() {
  return useQuery({
    queryKey: ['entries', 'followed'],
    queryFn: () => call('listFollowedSources'),
  });
}

export function liveFeedOf(tournamentId: number): LiveFeed {
  let latest = { activity: idle, fixtures: [] as LiveFixture[] };
  return {
    subscribe: (onChange) => new QueryObserver(queryClient, activityQuery).subscribe(onChange),
    read() {
      const activity = queryClient.getQueryData<Activity>(activityQuery.queryKey) ?? idle;
      if (activity === latest.activity) return latest.fixtures;
      const fixtures = activity.matches.flatMap(({ origin, ...match }) =>
        origin.kind === 'tournament' && origin.id === tournamentId ? [{ ...match, ...origin }] : [],
      );
      return (latest = { activity, fixtures }).fixtures;
    },
  };
}
