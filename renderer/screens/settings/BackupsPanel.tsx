import { Code, Loader, Table, Text } from '@mantine/core';
import type { Backup } from '@shared/ipc/backups';
import { megabyte } from '@shared/limits';
import { counted } from '@shared/words';
import { useIsMutating, useMutation, useQuery } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { queryClient } from '@renderer/api/query-client';
import { formatMoment } from '@renderer/ui/dates';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { Loaded } from '@renderer/ui/Loaded';
import { Panel } from '@renderer/ui/Panel';

const mostListed = 5;
const key = ['backups'];

export function BackupsPanel() {
  // A terminal can add one at any time, so the list is read afresh at each visit.
  const query = useQuery({ queryKey: key, queryFn: () => call('listBackups'), gcTime: 0 });
  const backUp = useMutation({
    meta: { failure: 'Could not back up the library' },
    mutationKey: key,
    mutationFn: () => call('backUp'),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: key }),
  });
  // It may have been started on an earlier visit.
  const isBackingUp = useIsMutating({ mutationKey: key }) > 0;
  return (
    <Panel
      title="Backups"
      actions={
        <>
          <GuardedButton
            variant="default"
            size="xs"
            objection={query.data?.length ? null : 'There are no backups yet.'}
            onClick={() => void call('showBackups')}
          >
            Show in folder
          </GuardedButton>
          <GuardedButton
            size="xs"
            objection={isBackingUp ? 'You can keep working during the backup.' : null}
            leftSection={isBackingUp && <Loader size={14} color="currentColor" />}
            onClick={() => backUp.mutate()}
          >
            {isBackingUp ? 'Backing up…' : 'Back up now'}
          </GuardedButton>
        </>
      }
    >
      <Loaded query={query}>{(backups) => <BackupList backups={backups} />}</Loaded>
      <Text size="xs" c="dimmed">
        Ringside makes a backup before each upgrade, and offers the newest if the library is
        damaged. To restore a backup yourself, quit and run{' '}
        <Code fz="inherit">ringside restore</Code>.
      </Text>
    </Panel>
  );
}

function BackupList({ backups }: { readonly backups: readonly Backup[] }) {
  if (backups.length === 0)
    return <Text size="sm">No backups yet. Make one before an important tournament.</Text>;
  const older = backups.length - mostListed;
  return (
    <Table aria-label="Latest backups" horizontalSpacing={0}>
      <Table.Tbody>
        {backups.slice(0, mostListed).map(({ path, madeAt, bytes, isAutomatic }) => (
          <Table.Tr key={path}>
            <Table.Td>{formatMoment(madeAt)}</Table.Td>
            <Table.Td>{isAutomatic ? 'Before an upgrade' : 'On request'}</Table.Td>
            <Table.Td ta="right">{(bytes / megabyte).toFixed(1)} MB</Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
      {older > 0 && <Table.Caption>and {counted(older, 'older backup')}</Table.Caption>}
    </Table>
  );
}
