import { Button, Loader, Table, Text } from '@mantine/core';
import type { Backup } from '@shared/ipc/backups';
import { megabyte } from '@shared/limits';
import { counted } from '@shared/words';
import { useIsMutating, useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '@renderer/api/bridge';
import { formatMoment } from '@renderer/ui/dates';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { Loaded } from '@renderer/ui/Loaded';
import { Panel } from '@renderer/ui/Panel';
import { queryClient } from '@renderer/ui/query-client';
import { RestoreDialog } from './RestoreDialog';

const reasons = {
  requested: 'On request',
  upgrade: 'Before an upgrade',
  restore: 'Before a restore',
};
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
        Ringside makes a backup before each upgrade and each restore, and offers the newest if the
        library is damaged.
      </Text>
    </Panel>
  );
}

function BackupList({ backups }: { readonly backups: readonly Backup[] }) {
  const [showsAll, setShowsAll] = useState(false);
  const [chosen, setChosen] = useState<Backup | null>(null);
  if (backups.length === 0)
    return <Text size="sm">No backups yet. Make one before an important tournament.</Text>;
  const listed = showsAll ? backups : backups.slice(0, mostListed);
  const older = backups.length - listed.length;
  return (
    <>
      <Table aria-label="Latest backups" horizontalSpacing={0}>
        <Table.Tbody>
          {listed.map((backup) => (
            <Table.Tr key={backup.path}>
              <Table.Td>
                {formatMoment(backup.madeAt)}
                <Text size="xs" c="dimmed">
                  {reasons[backup.reason]} · {(backup.bytes / megabyte).toFixed(1)} MB
                </Text>
              </Table.Td>
              <Table.Td ta="right">
                <Button variant="default" size="xs" onClick={() => setChosen(backup)}>
                  Restore…
                </Button>
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      {older > 0 && (
        <Button variant="subtle" size="xs" onClick={() => setShowsAll(true)}>
          Show {counted(older, 'older backup')}
        </Button>
      )}
      {chosen && <RestoreDialog backup={chosen} onClose={() => setChosen(null)} />}
    </>
  );
}
