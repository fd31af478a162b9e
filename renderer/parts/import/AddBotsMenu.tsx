import { Button, Menu } from '@mantine/core';
import {
  IconChevronDown,
  IconClipboardText,
  IconFileCode,
  IconFolder,
  IconPlus,
} from '@tabler/icons-react';
import { useImport } from './import-store';
import { useAddBots } from './use-add-bots';

export function AddBotsMenu({ variant = 'filled' }: { readonly variant?: 'filled' | 'default' }) {
  const addBots = useAddBots();
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button
          variant={variant}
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
        <Menu.Item
          leftSection={<IconClipboardText size={18} />}
          onClick={() => useImport.setState({ isPasting: true })}
        >
          Paste code…
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
