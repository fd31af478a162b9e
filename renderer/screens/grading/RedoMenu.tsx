import { Button, Menu } from '@mantine/core';
import type { Group } from '@shared/grading/grading';
import type { GradingReport } from '@shared/ipc/grading';
import { IconChevronDown } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useJob } from '@renderer/api/jobs';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { previewLate, previewRedo } from './hand-ins';
import { pickPath, useRun } from './queries';

interface RedoMenuProps {
  readonly report: GradingReport;
  /** Null adds a late submission. */
  readonly group: Group | null;
}

export function RedoMenu({ report, group }: RedoMenuProps) {
  const run = useRun(report.id);
  const isRunning = useJob({ kind: 'grading', id: report.id }).runner !== 'nobody';
  const label = group ? 'Redo' : 'Add a late submission';
  const { mutate: previewFrom } = useMutation({
    meta: { failure: 'Could not read the submission' },
    async mutationFn(kind: 'file' | 'folder') {
      const path = await pickPath(kind);
      if (path === null) return;
      const play = () => run.mutate(null);
      await (group ? previewRedo(report, group, path, play) : previewLate(report, path, play));
    },
  });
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
          <Menu.Item onClick={() => run.mutate(group.id)}>With the same files</Menu.Item>
        )}
        <Menu.Item onClick={() => previewFrom('file')}>From a file or zip…</Menu.Item>
        <Menu.Item onClick={() => previewFrom('folder')}>From a folder…</Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
