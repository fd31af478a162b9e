import { Button } from '@mantine/core';
import { IconBolt, IconSwords } from '@tabler/icons-react';
import { EmptyState } from '../components/EmptyState';
import { Screen } from '../components/Screen';
import { openRoute } from '../navigation/routes';
import { DemoNightButton } from '../tournaments/DemoNightButton';
import { GameFilter, useFilteredGame } from './GameFilter';
import { MatchList } from './MatchList';

const openQuickMatch = () => openRoute({ screen: 'quick-match' });

export function MatchesScreen() {
  const game = useFilteredGame();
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
      <MatchList
        game={game?.id}
        empty={
          <EmptyState
            icon={IconSwords}
            title={game ? `No matches of ${game.name} yet` : 'No matches yet'}
            text="Every match is kept here with its replay."
          >
            <Button onClick={openQuickMatch}>Play the first one</Button>
            {!game && <DemoNightButton variant="default" />}
          </EmptyState>
        }
      />
    </Screen>
  );
}
