import type { MatchFilter } from '@shared/ipc/matches';
import type { Language } from '@shared/languages';
import { catchUp, type FollowedTournament } from '@shared/tournament/followed-tournament';
import { queryOptions, skipToken, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { queryClient } from '@renderer/ui/query-client';
import { call } from './bridge';
import { finishInSlices } from './finish-in-slices';
import { unpackReplay } from './unpack-replay';

const matchesPerPage = 50;

export function useAbout() {
  return useQuery({ queryKey: ['about'], queryFn: () => call('about') });
}

export function useEntries() {
  return useQuery({ queryKey: ['entries'], queryFn: () => call('listEntries') });
}

/** By version id. */
export const statusesQuery = queryOptions({
  queryKey: ['trials'],
  queryFn: () => call('listStatuses'),
});

export function useStatuses() {
  return useQuery(statusesQuery);
}

export function useVersion(versionId: number | undefined) {
  return useQuery({
    queryKey: ['entries', 'version', versionId],
    queryFn: versionId === undefined ? skipToken : () => call('getVersion', { versionId }),
  });
}

export function useVersions(entryId: number) {
  return useQuery({
    queryKey: ['trials', entryId],
    queryFn: () => call('listVersions', { id: entryId }),
    // An entry opens on its current version, which a stale list may lack.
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

export function useHouseBots(game: string) {
  return useQuery({
    queryKey: ['games', game, 'house'],
    queryFn: () => call('listHouseBots', { game }),
  });
}

export function useRules(game: string) {
  return useQuery({
    queryKey: ['games', game, 'rules'],
    queryFn: () => call('getRules', { game }),
  });
}

export function useStarters(game: string) {
  return useQuery({
    queryKey: ['games', game, 'starters'],
    queryFn: () => call('listStarters', { game }),
  });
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

/** The ids of the tournaments whose shows are hiding results, the latest last. */
export function useShowsUnderWay() {
  return useQuery({ queryKey: ['tournaments', 'shows'], queryFn: () => call('listShowsUnderWay') });
}

/** Each load asks only for what was logged since the last. */
function tournamentQuery(id: number) {
  return queryOptions({
    queryKey: ['tournaments', id],
    queryFn: ({ client, queryKey }) =>
      catchUp(client.getQueryData<FollowedTournament>(queryKey), {
        readTail: (knownEntries) => call('getTournamentTail', { id, knownEntries }),
        finish: finishInSlices,
      }),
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

/** Loaded before the first screen is drawn, and kept. */
export const languagesQuery = queryOptions({
  queryKey: ['languages'],
  queryFn: () => call('listLanguages'),
  gcTime: Infinity,
});

export function useLanguages() {
  return useQuery(languagesQuery).data ?? [];
}

export function useLanguageName(): (language: Language) => string {
  const languages = useLanguages();
  return (language) => languages.find(({ id }) => id === language)?.name ?? language;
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
