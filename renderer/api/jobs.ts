import {
  type Activity,
  isSameJob,
  isStoredJob,
  type JobKey,
  type LiveMatch,
  type Progress,
  type Runner,
} from '@shared/records/jobs';
import { QueryObserver, useIsMutating, useMutation, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { queryClient } from '@renderer/ui/query-client';
import type { LiveFeed, LiveFixture } from '@renderer/viewer/bracket/live-feed';
import { call } from './bridge';

const idle: Activity = { jobs: [], matches: [], storageProblem: null };
const activityQuery = { queryKey: ['activity'], queryFn: () => call('activity') };
const lookElsewhereEveryMs = 1000;

interface JobOptions {
  /** False spares the asking, for a job that is over or a row in a long list. */
  readonly mayRunElsewhere?: boolean;
  /** Cancels the job when the component goes away, as nobody is left to see its outcome. */
  readonly endsWithComponent?: boolean;
}

/** Who is running a job, and the means to stop it. Its own operation starts it. */
export function useJob(key: JobKey, options: JobOptions = {}) {
  const { mayRunElsewhere = isStoredJob(key), endsWithComponent = false } = options;
  const isRunning = useActivity((activity) => jobIn(activity, key) !== undefined);
  const isKnownToPause = useActivity((activity) => jobIn(activity, key)?.isPausing ?? false);

  // Another process does not tell us when it starts or stops, so we keep asking.
  const isAsking = mayRunElsewhere && !isRunning;
  const { data: isRunElsewhere } = useQuery({
    queryKey: ['runner', key],
    queryFn: () => call('jobRunner', key),
    select: (runner) => runner === 'elsewhere',
    enabled: isAsking,
    refetchInterval: lookElsewhereEveryMs,
  });
  const runner: Runner = isRunning ? 'here' : isAsking && isRunElsewhere ? 'elsewhere' : 'nobody';

  const noun = key.kind.replace('-', ' ');
  const mutationKey = ['pause', key];
  const pause = useMutation({
    meta: { failure: `Could not pause the ${noun}` },
    mutationKey,
    mutationFn: () => call('pauseJob', key),
  });
  const cancel = useMutation({
    meta: { failure: `Could not cancel the ${noun}` },
    mutationFn: () => call('cancelJob', key),
  });
  const { kind, id } = key;
  useEffect(() => {
    if (!endsWithComponent) return undefined;
    return () => void call('cancelJob', { kind, id } as JobKey);
  }, [endsWithComponent, kind, id]);

  return {
    runner,
    isRunning,
    isRunElsewhere: runner === 'elsewhere',
    isPausing: useIsMutating({ mutationKey }) > 0 || isKnownToPause,
    isCancelling: cancel.isPending,
    /** Lets the matches under way finish, and then resolves. A failure is shown, like any action's. */
    pause: (): Promise<void> => pause.mutateAsync().catch(() => {}),
    /** Drops the matches under way. */
    cancel: (): void => cancel.mutate(),
  };
}

/** A part of what is going on. Much of it changes many times a second, so use it low in the tree. */
export function useActivity<Part>(select: (activity: Activity) => Part): Part {
  const { data } = useQuery({ ...activityQuery, select });
  return data === undefined ? select(idle) : data;
}

export function useProgress(key: JobKey): Progress | null {
  return useActivity((activity) => jobIn(activity, key)?.progress ?? null);
}

export function useLiveMatches(key: JobKey): LiveMatch[] {
  return useActivity((activity) => matchesOf(activity, key));
}

/** The matches of one tie that are being played now. */
export function useLiveFixtures(id: number, tie: string) {
  return useActivity((activity) => fixturesOf(activity, id).filter((live) => live.tie === tie));
}

export function useStorageProblem(): string | null {
  return useActivity(({ storageProblem }) => storageProblem);
}

/** For code outside React. Returns the function that stops it. */
export function watchActivity(listener: (activity: Activity) => void): () => void {
  const observer = new QueryObserver(queryClient, activityQuery);
  return observer.subscribe(({ data }) => listener(data ?? idle));
}

export function liveFeedOf(tournamentId: number): LiveFeed {
  let latest = { activity: idle, fixtures: [] as LiveFixture[] };
  return {
    subscribe: watchActivity,
    read() {
      const activity = queryClient.getQueryData<Activity>(activityQuery.queryKey) ?? idle;
      if (activity !== latest.activity)
        latest = { activity, fixtures: fixturesOf(activity, tournamentId) };
      return latest.fixtures;
    },
  };
}

function jobIn({ jobs }: Activity, key: JobKey) {
  return jobs.find((job) => isSameJob(job.key, key));
}

function matchesOf({ matches }: Activity, key: JobKey): LiveMatch[] {
  return matches.filter(({ job }) => isSameJob(job, key));
}

function fixturesOf(activity: Activity, id: number) {
  return matchesOf(activity, { kind: 'tournament', id }).flatMap(({ place, ...match }) =>
    place ? [{ ...match, ...place }] : [],
  );
}
