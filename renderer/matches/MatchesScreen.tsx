import { Button } from '@mantine/core';
import { IconBolt, IconSwords } from '@tabler/icons-react';
import { useMatchHistory } from '../api/queries';
import { EmptyState } from '../components/EmptyState';
import { Loaded } from '../components/Loaded';
import { Screen } from '../components/Screen';
import { openRoute } from '../navigation/routes';
import { DemoNightButton } from '../tournaments/DemoNightButton';
import { GameFilter, useFilteredGame } from './GameFilter';
import { MatchList } from './MatchList';

const openQuickMatch = () => openRoute({ screen: 'quick-match' });

export function MatchesScreen() {
  const game = useFilteredGame();
  const query = useMatchHistory(game?.id ?? null);
  const canLoadMore = query.hasNextPage && !query.isFetching && !query.isError;
  return (
    <Screen
      title="Matches"
      subtitle="Everything played, newest first. Open one to watch its replay."
      actions={
        <>
          <GameFilter />
          <Button leftSection={<IconBolt size={18} />} onClick={openQuickMatch}>
            Quick match
          </Button>
        </>
      }
    >
      <Loaded query={query}>
        {(matches) =>
          matches.length > 0 ? (
            <MatchList
              key={game?.id}
              matches={matches}
              loadMore={canLoadMore ? query.fetchNextPage : null}
            />
          ) : (
            <EmptyState
              icon={IconSwords}
              title={game ? `No matches of ${game.name} yet` : 'No matches yet'}
              text="Every match is kept here with its replay."
            >
              <Button onClick={openQuickMatch}>Play the first one</Button>
              {!game && <DemoNightButton variant="default" />}
            </EmptyState>
          )
        }
      </Loaded>
    </Screen>
  );
}
