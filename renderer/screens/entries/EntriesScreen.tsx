import { Button, Stack } from '@mantine/core';
import { IconRobot } from '@tabler/icons-react';
import { useEntries } from '@renderer/api/queries';
import { HouseBotsButton } from '@renderer/parts/entries/HouseBotsButton';
import { FileDrop } from '@renderer/parts/files/FileDrop';
import { AddBotsMenu } from '@renderer/parts/import/AddBotsMenu';
import { ImportDialogs } from '@renderer/parts/import/ImportDialogs';
import { ImportOutcome } from '@renderer/parts/import/ImportOutcome';
import { useAddBots } from '@renderer/parts/import/use-add-bots';
import { useChosenGame } from '@renderer/parts/setup/chosen-game';
import { GamePicker } from '@renderer/parts/setup/GamePicker';
import { EmptyState } from '@renderer/ui/EmptyState';
import { Loaded } from '@renderer/ui/Loaded';
import { Screen } from '@renderer/ui/Screen';
import { EntryList } from './EntryList';
import { StarterMenu } from './StarterMenu';

export function EntriesScreen() {
  const game = useChosenGame();
  const query = useEntries();
  const addBots = useAddBots();
  return (
    <Screen
      title="Entries"
      subtitle="Drop bots anywhere on this screen."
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
      <Stack h="100%" gap="sm">
        <ImportOutcome />
        <Loaded query={query}>
          {(all) => {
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
              </EmptyState>
            );
          }}
        </Loaded>
      </Stack>
    </Screen>
  );
}
