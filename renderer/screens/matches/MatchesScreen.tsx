import { Box, Button, Stack } from '@mantine/core';
import { IconBolt, IconFilterOff, IconFolderOpen, IconSwords } from '@tabler/icons-react';
import { openRoute } from '@renderer/navigation/routes';
import { openReplayFiles } from '@renderer/parts/files/open-replay';
import { ReplayDrop } from '@renderer/parts/files/ReplayDrop';
import { MatchList } from '@renderer/parts/matches/MatchList';
import { DemoNightButton } from '@renderer/parts/playing/DemoNightButton';
import { EmptyState } from '@renderer/ui/EmptyState';
import { Screen } from '@renderer/ui/Screen';
import { MatchFilters } from './MatchFilters';
import { filterByGame, useMatchFilter } from './use-match-filter';

const openQuickMatch = () => openRoute({ screen: 'quick-match' });

export function MatchesScreen() {
  const { filter } = useMatchFilter();
  return (
    <Screen
      title="Matches"
      subtitle="Everything played, newest first. Open one to watch its replay."
      actions={
        <>
          <Button
            variant="default"
            leftSection={<IconFolderOpen size={18} />}
            onClick={() => void openReplayFiles()}
          >
            Open a replay
          </Button>
          <Button leftSection={<IconBolt size={18} />} onClick={openQuickMatch}>
            Quick match
          </Button>
        </>
      }
    >
      <Stack h="100%" gap="sm">
        <MatchFilters />
        <Box flex={1} mih={0}>
          <MatchList {...filter} empty={<NoMatches />} />
        </Box>
      </Stack>
      <ReplayDrop />
    </Screen>
  );
}

function NoMatches() {
  const { game, isNarrowed } = useMatchFilter();
  if (isNarrowed) {
    return (
      <EmptyState
        icon={IconFilterOff}
        title="No matches found"
        text="A match has to meet every filter."
      >
        <Button onClick={() => filterByGame(game?.id ?? null)}>Clear the filters</Button>
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={IconSwords}
      title={game ? `No matches of ${game.name} yet` : 'No matches yet'}
      text="Every match is kept here with its replay."
    >
      <Button onClick={openQuickMatch}>Play the first match</Button>
      {!game && <DemoNightButton variant="default" />}
    </EmptyState>
  );
}
