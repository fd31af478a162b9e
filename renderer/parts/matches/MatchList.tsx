import type { MatchFilter } from '@shared/ipc/matches';
import type { ReactNode } from 'react';
import { useMatchHistory } from '@renderer/api/queries';
import { Loaded } from '@renderer/ui/Loaded';
import { MatchRows } from './MatchRows';

interface MatchListProps extends MatchFilter {
  /** Shown when no match fits. */
  readonly empty: ReactNode;
}

/** The matches that fit a filter, or a list of `matchIds`, newest first. It fills its parent's height. */
export function MatchList({ empty, ...filter }: MatchListProps) {
  const query = useMatchHistory(filter);
  const canLoadMore = query.hasNextPage && !query.isFetching && !query.isError;
  return (
    <Loaded query={query}>
      {(matches) =>
        matches.length === 0 ? (
          empty
        ) : (
          <MatchRows
            key={JSON.stringify(filter)}
            matches={matches}
            loadMore={canLoadMore ? query.fetchNextPage : null}
          />
        )
      }
    </Loaded>
  );
}
