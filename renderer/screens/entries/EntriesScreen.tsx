import { Button, Stack, Tabs } from '@mantine/core';
import { IconRobot } from '@tabler/icons-react';
import { usePrefetchQuery } from '@tanstack/react-query';
import { statusesQuery, useEntries } from '@renderer/api/queries';
import { showSection } from '@renderer/navigation/routes';
import { HouseBotsButton } from '@renderer/parts/entries/HouseBotsButton';
import { FileDrop } from '@renderer/parts/files/FileDrop';
import { AddBotsMenu } from '@renderer/parts/import/AddBotsMenu';
import { ImportDialogs } from '@renderer/parts/import/ImportDialogs';
import { ImportOutcome } from '@renderer/parts/import/ImportOutcome';
import { useAddBots } from '@renderer/parts/import/use-add-bots';
import { useChosenGame } from '@renderer/parts/setup/chosen-game';
import { GamePicker } from '@renderer/parts/setup/GamePicker';
import { BotsInOtherGames } from '@renderer/parts/setup/OtherGames';
import { EmptyState } from '@renderer/ui/EmptyState';
import { Loaded } from '@renderer/ui/Loaded';
import { Screen } from '@renderer/ui/Screen';
import { EntryList } from './EntryList';
import { PeopleList } from './people/PeopleList';
import { RefusedSubmissions } from './RefusedSubmissions';
import { StarterMenu } from './StarterMenu';

export function EntriesScreen({ tab }: { readonly tab: 'entries' | 'people' }) {
  const game = useChosenGame();
  // Asked for before the entries, so that no card is drawn first without its status.
  usePrefetchQuery(statusesQuery);
  const query = useEntries();
  const addBots = useAddBots();
  return (
    <Screen
      title="Entries"
      subtitle={
        tab === 'people' ? 'The authors, in every game.' : 'Drop bots anywhere on this screen.'
      }
      actions={
        <>
          <GamePicker />
          <StarterMenu game={game} />
          <AddBotsMenu />
        </>
      }
    >
      <FileDrop label={`Drop to add bots to ${game.name}`} onDrop={(paths) => addBots({ paths })} />
      <ImportDialogs game={game} />
      <Tabs
        value={tab}
        onChange={(to) => showSection('entries', to === 'people' ? { screen: to } : undefined)}
        keepMounted={false}
        h="100%"
        style={{ display: 'flex', flexDirection: 'column' }}
      >
        <Tabs.List mb="sm">
          <Tabs.Tab value="entries" fw={600}>
            Bots
          </Tabs.Tab>
          <Tabs.Tab value="people" fw={600}>
            People
          </Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value={tab} flex={1} mih={0}>
          <Stack h="100%" gap="sm">
            <ImportOutcome isBrief />
            <RefusedSubmissions game={game} />
            <Loaded query={query}>
              {(all) => {
                if (tab === 'people') return <PeopleList entries={all} />;
                const entries = all.filter((entry) => entry.game === game.id);
                if (entries.length > 0) return <EntryList game={game} entries={entries} />;
                return (
                  <EmptyState
                    icon={IconRobot}
                    title="Drop your bots here"
                    text="Source files, folders, zips, or a whole class’s export. Ringside keeps its own copy and works out the language."
                  >
                    <Button onClick={() => addBots({ pick: 'bots' })}>Choose files…</Button>
                    <HouseBotsButton game={game} />
                    <BotsInOtherGames />
                  </EmptyState>
                );
              }}
            </Loaded>
          </Stack>
        </Tabs.Panel>
      </Tabs>
    </Screen>
  );
}
