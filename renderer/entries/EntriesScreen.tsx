import { Button, Menu, Stack } from '@mantine/core';
import {
  IconChevronDown,
  IconFileCode,
  IconFolder,
  IconPlus,
  IconRobot,
} from '@tabler/icons-react';
import { useEntries } from '../api/queries';
import { EmptyState } from '../components/EmptyState';
import { FileDrop } from '../components/FileDrop';
import { Loaded } from '../components/Loaded';
import { Screen } from '../components/Screen';
import { useChosenGame } from '../setup/chosen-game';
import { GamePicker } from '../setup/GamePicker';
import { EntryList } from './EntryList';
import { HouseBotsButton } from './HouseBotsButton';
import { ImportOutcome } from './ImportOutcome';
import { StarterMenu } from './StarterMenu';
import { useAddBots } from './use-add-bots';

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
          <Menu position="bottom-end">
            <Menu.Target>
              <Button
                leftSection={<IconPlus size={18} />}
                rightSection={<IconChevronDown size={16} />}
              >
                Add bots
              </Button>
            </Menu.Target>
            <Menu.Dropdown>
              <Menu.Item
                leftSection={<IconFileCode size={18} />}
                onClick={() => addBots({ pick: 'bots' })}
              >
                Files or zips…
              </Menu.Item>
              <Menu.Item
                leftSection={<IconFolder size={18} />}
                onClick={() => addBots({ pick: 'bot-folders' })}
              >
                Folders…
              </Menu.Item>
            </Menu.Dropdown>
          </Menu>
        </>
      }
    >
      <FileDrop label={`Drop to enter in ${game.name}`} onDrop={(paths) => addBots({ paths })} />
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
                text="A bot is a source file, a folder or a zip. Ringside keeps its own copy and works out the language."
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
