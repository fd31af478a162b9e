import { notifications } from '@mantine/notifications';
import { InputError } from '@shared/input-error';
import { MutationCache, QueryClient } from '@tanstack/react-query';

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
    // Answers need no internet, and stay true until the main process says otherwise.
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

const refreshing = new Set<string>();
const outdated = new Set<string>();

/** One load at a time. Starting again at each change would starve a long list on a fast tournament. */
export async function refresh(topic: string): Promise<void> {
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
