import {
  Code,
  SegmentedControl,
  SimpleGrid,
  Stack,
  Text,
  useMantineColorScheme,
} from '@mantine/core';
import { counted } from '@shared/words';
import { useAbout } from '../api/queries';
import { Panel } from '../components/Panel';
import { Screen } from '../components/Screen';
import { BackupsPanel } from './BackupsPanel';
import { LimitsPanel } from './LimitsPanel';
import { RuntimesPanel } from './RuntimesPanel';

export function SettingsScreen() {
  const about = useAbout().data;
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  return (
    <Screen
      title="Settings"
      subtitle={about && `Ringside ${about.version} · ${counted(about.cores, 'core')} to play on`}
    >
      <Stack maw="70rem">
        <RuntimesPanel />
        <LimitsPanel />
        <SimpleGrid cols={2}>
          <Panel title="Theme">
            <SegmentedControl
              aria-label="Theme"
              data={[
                { value: 'dark', label: 'Dark' },
                { value: 'light', label: 'Light' },
                { value: 'auto', label: 'As the system' },
              ]}
              value={colorScheme}
              onChange={setColorScheme}
            />
          </Panel>
          <Panel title="Library">
            <Code style={{ overflowWrap: 'anywhere', userSelect: 'all' }}>{about?.dataFolder}</Code>
            <Text size="xs" c="dimmed">
              Bots, maps and replays are kept here, and the command line shares them. Set
              RINGSIDE_DATA to use another folder.
            </Text>
          </Panel>
        </SimpleGrid>
        <BackupsPanel />
      </Stack>
    </Screen>
  );
}
