import { Button, Menu } from '@mantine/core';
import type { Group } from '@shared/grading/grading';
import { IconChevronDown } from '@tabler/icons-react';
import { useJob } from '@renderer/api/jobs';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { pickPath, useRun } from './queries';

interface RedoMenuProps {
  readonly gradingId: number;
  /** Null adds a late submission. */
  readonly group: Group | null;
}

export function RedoMenu({ gradingId, group }: RedoMenuProps) {
  const run = useRun(gradingId);
  const isRunning = useJob({ kind: 'grading', id: gradingId }).runner !== 'nobody';
  const groupId = group?.id ?? null;
  const label = group ? 'Redo' : 'Add a late submission';
  const from = (kind: 'file' | 'folder') => () =>
    void pickPath(kind).then((path) => path && run.mutate({ groupId, path }));
  const look = { size: 'xs', variant: 'default', flex: 'none' };

  if (isRunning) {
    return (
      <GuardedButton {...look} objection="Stop the run first, or let it finish." onClick={() => {}}>
        {label}
      </GuardedButton>
    );
  }
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button {...look} rightSection={<IconChevronDown size={14} />}>
          {label}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {group?.versionId && (
          <Menu.Item onClick={() => run.mutate({ groupId, path: null })}>
            With the same files
          </Menu.Item>
        )}
        <Menu.Item onClick={from('file')}>From a file or zip…</Menu.Item>
        <Menu.Item onClick={from('folder')}>From a folder…</Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
