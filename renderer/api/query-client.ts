import { notifications } from '@mantine/notifications';
import { InputError } from '@shared/input-error';
import type { Topic } from '@shared/records/jobs';
import { MutationCache, QueryClient } from '@tanstack/react-query';
import { loadGames } from './games';

declare module '@tanstack/react-query' {
  interface Register {
    mutationMeta: {
      /** Names what failed, such as "Could not save the map". A function gets the action's input. */
      failure?: string | ((input: never) => string);
      showsOwnError?: true;
    };
  }
}

export const queryClient = new QueryClient({
  defaultOptions: {
    // Answers come from this computer, and stay true until the main process says otherwise.
    queries: { networkMode: 'always', staleTime: Infinity, retry: false },
    mutations: { networkMode: 'always' },
  },
  // No action fails in silence. One that shows its own error says so in `meta`.
  mutationCache: new MutationCache({
    onError(error, input, _result, mutation) {
      if (mutation.meta?.showsOwnError) return;
      const failure = mutation.meta?.failure ?? 'Could not finish the last action';
      const title = typeof failure === 'string' ? failure : failure(input as never);
      const message =
        error instanceof InputError ? error.message : `Unexpected error: ${error.message}`;
      notifications.show({ color: 'red', title, message, autoClose: false });
    },
  }),
});

const topicsWithResults: readonly Topic[] = ['tournaments', 'matches', 'gradings'];

/** Keeps queries fresh. A query's key starts with the topic that it depends on. */
export function followChanges(): void {
  window.ringside.subscribe((announcement) => {
    if (announcement.type === 'activity') {
      queryClient.setQueryData(['activity'], announcement.activity);
    } else if (announcement.type === 'changed') {
      for (const topic of announcement.topics) void refresh(topic);
      if (announcement.topics.includes('games')) void loadGames();
    } else if (announcement.type === 'show') {
      // A screen opens with its last answer while it loads the next, and that may now be hidden.
      for (const topic of topicsWithResults)
        queryClient.removeQueries({ queryKey: [topic], type: 'inactive' });
    }
  });
}

const refreshing = new Set<Topic>();
const outdated = new Set<Topic>();

/** One load at a time. Starting again at each change would starve a long list on a fast tournament. */
async function refresh(topic: Topic): Promise<void> {
  outdated.add(topic);
  if (refreshing.has(topic)) return;
  refreshing.add(topic);
  const queryKey = [topic];
  while (outdated.delete(topic)) {
    // A load that is already under way may have missed the change, so another follows it.
    if (queryClient.isFetching({ queryKey, type: 'active' }) > 0) outdated.add(topic);
    await queryClient.invalidateQueries({ queryKey }, { cancelRefetch: false });
  }
  refreshing.delete(topic);
}
