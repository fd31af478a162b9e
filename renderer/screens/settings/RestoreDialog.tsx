import { Alert, Button, Group, Modal, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { Backup } from '@shared/ipc/backups';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { queryClient } from '@renderer/ui/query-client';
import { showSection } from '@renderer/navigation/routes';
import { formatMoment } from '@renderer/ui/dates';

/** A restore loads the page again, and this is all that the new page knows of it. */
const restoredKey = 'restored-backup';

export function announceRestore(): void {
  const moment = sessionStorage.getItem(restoredKey);
  if (moment === null) return;
  sessionStorage.removeItem(restoredKey);
  showSection('settings');
  notifications.show({
    title: `Restored the backup from ${moment}`,
    message: 'To undo this, restore the newest backup marked “Before a restore”.',
    autoClose: false,
  });
}

interface RestoreDialogProps {
  readonly backup: Backup;
  readonly onClose: () => void;
}

export function RestoreDialog({ backup, onClose }: RestoreDialogProps) {
  const moment = formatMoment(backup.madeAt);
  const restore = useMutation({
    meta: { showsOwnError: true },
    mutationFn() {
      sessionStorage.setItem(restoredKey, moment);
      return call('restoreBackup', { path: backup.path });
    },
    onError() {
      sessionStorage.removeItem(restoredKey);
      // The library may have been closed for a moment, under a query.
      void queryClient.invalidateQueries();
    },
  });
  const isRestoring = restore.isPending || restore.isSuccess;
  return (
    <Modal
      opened
      title={`Restore the backup from ${moment}?`}
      withCloseButton={!isRestoring}
      onClose={() => isRestoring || onClose()}
    >
      <Stack>
        <Text size="sm">
          The whole library goes back to that moment: bots, maps, matches, tournaments, marks and
          languages.
        </Text>
        <Text size="sm">
          Ringside first makes a backup of the library as it is now, so you can come back to it.
        </Text>
        {restore.error && (
          <Alert color="red" title="Nothing was restored" style={{ overflowWrap: 'anywhere' }}>
            {restore.error.message}
          </Alert>
        )}
        <Group justify="end" gap="sm">
          {!isRestoring && (
            <Button data-autofocus variant="default" onClick={onClose}>
              Cancel
            </Button>
          )}
          <Button loading={isRestoring} onClick={() => restore.mutate()}>
            Restore this backup
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
