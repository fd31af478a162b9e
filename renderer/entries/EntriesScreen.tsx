import { Button, Stack } from '@mantine/core';
import { IconRobot } from '@tabler/icons-react';
import { useEntries } from '../api/queries';
import { EmptyState } from '../components/EmptyState';
import { FileDrop } from '../components/FileDrop';
import { Loaded } from '../components/Loaded';
import { Screen } from '../components/Screen';
import { AddBotsMenu } from '../import/AddBotsMenu';
import { ImportDialogs } from '../import/ImportDialogs';
import { ImportOutcome } from '../import/ImportOutcome';
import { useAddBots } from '../import/use-add-bots';
import { useChosenGame } from '../setup/chosen-game';
import { GamePicker } from '../setup/GamePicker';
import { EntryList } from './EntryList';
import { HouseBotsButton } from './HouseBotsButton';
import { StarterMenu } from './StarterMenu';

export function EntriesScreen() {
  const { game } = useChosenGame();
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
      <FileDrop label={`Drop to enter in ${game.name}`} onDrop={(paths) => addBots({ paths })} />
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
