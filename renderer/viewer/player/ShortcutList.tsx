import { ActionIcon, Group, Kbd, Popover, Stack, Text } from '@mantine/core';
import { IconKeyboard } from '@tabler/icons-react';
import { memo } from 'react';
import type { ReplayCommands } from './commands';

export const ShortcutList = memo(function ShortcutList(props: { commands: ReplayCommands }) {
  return (
    <Popover position="top-end" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <ActionIcon variant="default" size={30} aria-label="Keyboard shortcuts">
          <IconKeyboard size={18} />
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown>
        <Stack gap={6}>
          {Object.values(props.commands).map(({ label, hint }) => (
            <Group key={label} justify="space-between" gap="xl">
              <Text size="sm">{label}</Text>
              <Kbd>{hint}</Kbd>
            </Group>
          ))}
        </Stack>
      </Popover.Dropdown>
    </Popover>
  );
});
