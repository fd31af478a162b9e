import { Button, Menu } from '@mantine/core';
import { IconChevronDown, IconFileCode, IconFolder, IconPlus } from '@tabler/icons-react';
import type { VersionSource } from './use-add-version';

interface AddVersionMenuProps {
  readonly isPending: boolean;
  readonly onAdd: (source: VersionSource) => void;
}

export function AddVersionMenu({ isPending, onAdd }: AddVersionMenuProps) {
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button
          loading={isPending}
          leftSection={<IconPlus size={18} />}
          rightSection={<IconChevronDown size={16} />}
        >
          Add a version
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>You can also drop files on this page.</Menu.Label>
        <Menu.Item
          leftSection={<IconFileCode size={18} />}
          onClick={() => onAdd({ pick: 'version-files' })}
        >
          Files or a zip…
        </Menu.Item>
        <Menu.Item
          leftSection={<IconFolder size={18} />}
          onClick={() => onAdd({ pick: 'version-folder' })}
        >
          A folder…
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
