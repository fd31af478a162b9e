import { SegmentedControl, useMantineColorScheme } from '@mantine/core';
import { Panel } from '@renderer/ui/Panel';

export function ThemePanel() {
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
