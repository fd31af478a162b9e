import { Button, Table, Text } from '@mantine/core';
import type { Backup } from '@shared/ipc/backups';
import { megabyte } from '@shared/limits';
import { counted } from '@shared/words';
import { useMutation, useQuery } from '@tanstack/react-query';
import { call } from '../api/bridge';
import { formatMoment } from '../components/dates';
import { GuardedButton } from '../components/GuardedButton';
import { Loaded } from '../components/Loaded';
import { Panel } from '../components/Panel';

const mostListed = 5;

export function BackupsPanel() {
  // A terminal can add one at any time, so the list is read afresh at each visit.
  const query = useQuery({ queryKey: ['backups'], queryFn: () => call('listBackups'), gcTime: 0 });
  const backUp = useMutation({
    mutationFn: () => call('backUp'),
    onSuccess: () => query.refetch(),
  });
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
          <Button size="xs" loading={backUp.isPending} onClick={() => backUp.mutate()}>
            Back up now
          </Button>
        </>
      }
    >
      <Loaded query={query}>{(backups) => <BackupList backups={backups} />}</Loaded>
      <Text size="xs" c="dimmed">
        If the library is ever damaged, Ringside offers the last backup. It makes one itself before
        each upgrade.
      </Text>
    </Panel>
  );
}

function BackupList({ backups }: { readonly backups: readonly Backup[] }) {
  if (backups.length === 0) return <Text size="sm">None yet. Make one before a big night.</Text>;
  const older = backups.length - mostListed;
  return (
    <Table aria-label="Latest backups">
      <Table.Tbody>
        {backups.slice(0, mostListed).map(({ path, madeAt, bytes, isAutomatic }) => (
          <Table.Tr key={path}>
            <Table.Td>{formatMoment(madeAt)}</Table.Td>
            <Table.Td>{isAutomatic ? 'Before an upgrade' : 'On request'}</Table.Td>
            <Table.Td ta="right">{(bytes / megabyte).toFixed(1)} MB</Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
      {older > 0 && <Table.Caption>and {counted(older, 'older one')}</Table.Caption>}
    </Table>
  );
}
