import type { Topic } from '@shared/records/jobs';
import { queryClient, refresh } from '@renderer/ui/query-client';
import { loadGames } from './games';

const topicsWithResults: readonly Topic[] = ['tournaments', 'matches', 'gradings'];
/** Ratings depend on several topics, so their keys start with a word of their own. */
const topicsOfRatings: readonly Topic[] = ['matches', 'entries', 'trials'];

/** Keeps queries fresh. A query's key starts with the topic that it depends on. */
export function followChanges(): void {
  window.ringside.subscribe((announcement) => {
    if (announcement.type === 'activity') {
      queryClient.setQueryData(['activity'], announcement.activity);
    } else if (announcement.type === 'changed') {
      for (const topic of announcement.topics) void refresh(topic);
      if (announcement.topics.some((topic) => topicsOfRatings.includes(topic)))
        void refresh('ratings');
      if (announcement.topics.includes('games')) void loadGames();
    } else if (announcement.type === 'show') {
      // A screen opens with its last answer while it loads the next, and that may now be hidden.
      for (const topic of [...topicsWithResults, 'ratings'])
        queryClient.removeQueries({ queryKey: [topic], type: 'inactive' });
    }
  });
}
