import { Code, Group, SegmentedControl, Stack, Text, useMantineColorScheme } from '@mantine/core';
import { counted } from '@shared/words';
import { useAbout } from '@renderer/api/queries';
import { ReadinessButton } from '@renderer/parts/readiness/ReadinessButton';
import { Panel } from '@renderer/ui/Panel';
import { Screen } from '@renderer/ui/Screen';
import { BackupsPanel } from './BackupsPanel';
import { LimitsPanel } from './LimitsPanel';
import { RuntimesPanel } from './RuntimesPanel';

export function SettingsScreen() {
  const about = useAbout().data;
  return (
    <Screen
      title="Settings"
      subtitle={about && `Ringside ${about.version} · ${counted(about.cores, 'core')} to play on`}
      actions={<ReadinessButton occasion={{ kind: 'library' }} />}
    >
      <Group align="start">
        <Stack flex="3 1 34rem">
          <RuntimesPanel />
        </Stack>
        <Stack flex="2 1 23rem">
          <ThemePanel />
          <BackupsPanel />
          <LimitsPanel />
          <Panel title="Library">
            <Code style={{ overflowWrap: 'anywhere', userSelect: 'all' }}>{about?.dataFolder}</Code>
            <Text size="xs" c="dimmed">
              Bots, maps and replays are kept here, and the command line shares them. Set
              RINGSIDE_DATA to use another folder.
            </Text>
          </Panel>
        </Stack>
      </Group>
    </Screen>
  );
}

function ThemePanel() {
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  return (
    <Panel title="Theme">
      <SegmentedControl
        aria-label="Theme"
        data={[
          { value: 'dark', label: 'Dark' },
          { value: 'light', label: 'Light' },
          { value: 'auto', label: 'Same as system' },
        ]}
        value={colorScheme}
        onChange={setColorScheme}
      />
    </Panel>
  );
}
