import { notifications } from '@mantine/notifications';
import { InputError } from '@shared/input-error';
import type { Topic } from '@shared/ipc/contract';
import { MutationCache, QueryClient } from '@tanstack/react-query';

export const queryClient = new QueryClient({
  defaultOptions: {
    // Answers come from this computer, and stay true until the main process says otherwise.
    queries: { networkMode: 'always', staleTime: Infinity, retry: false },
    mutations: { networkMode: 'always' },
  },
  // No action fails in silence. One that shows its own error says so in `meta`.
  mutationCache: new MutationCache({
    onError(error, _variables, _result, mutation) {
      if (mutation.meta?.showsOwnError) return;
      const title = error instanceof InputError ? 'That could not be done' : 'Something went wrong';
      notifications.show({ color: 'red', title, message: error.message, autoClose: false });
    },
  }),
});

/** Keeps queries fresh. A query's key starts with the topic that it depends on. */
export function followChanges(): void {
  window.ringside.subscribe((announcement) => {
    if (announcement.type === 'activity') {
      queryClient.setQueryData(['activity'], announcement.activity);
    } else if (announcement.type === 'changed') {
      for (const topic of announcement.topics) void refresh(topic);
    }
  });
}

async function refresh(topic: Topic): Promise<void> {
  // Invalidating alone would keep a first load that began before the change.
  await queryClient.cancelQueries({ queryKey: [topic] });
  await queryClient.invalidateQueries({ queryKey: [topic] });
}
