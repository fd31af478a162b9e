import { ActionIcon, Popover } from '@mantine/core';
import { IconKeyboard } from '@tabler/icons-react';
import { memo } from 'react';
import { ShortcutList } from '@renderer/ui/keys/ShortcutList';
import type { ReplayCommands } from './commands';

export const KeysButton = memo(function KeysButton(props: { commands: ReplayCommands }) {
  return (
    <Popover position="top-end" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <ActionIcon variant="default" size={30} aria-label="Keyboard shortcuts">
          <IconKeyboard size={18} />
        </ActionIcon>
      </Popover.Target>
      {/* The keys can be tried while their list is open. */}
      <Popover.Dropdown data-shortcut-list>
        <ShortcutList shortcuts={Object.values(props.commands)} columns={2} />
      </Popover.Dropdown>
    </Popover>
  );
});
