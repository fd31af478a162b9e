import { Badge, Button, Group, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { EntryRecord } from '@shared/ipc/records';
import { languageNames } from '@shared/languages';
import { counted } from '@shared/words';
import { IconArchive, IconArchiveOff } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { call } from '../api/bridge';
import { Competitor } from '../components/Competitor';
import { IconButton } from '../components/IconButton';
import { MissingRuntime } from './MissingRuntime';

export function EntryCard({ entry }: { readonly entry: EntryRecord }) {
  const { name, author, description, current, versionCount, isHouse, isArchived } = entry;
  const setArchived = useArchive(entry);
  return (
    <Stack component="article" className="panel" aria-label={name} gap="xs" p="md" miw={0}>
      <Group wrap="nowrap" align="start" gap="xs">
        <Competitor
          entry={entry}
          size={52}
          detail={isHouse ? description : author || current.mainFile}
        />
        <IconButton
          icon={isArchived ? IconArchiveOff : IconArchive}
          label={`${isArchived ? 'Restore' : 'Archive'} ${name}`}
          onClick={() => setArchived(!isArchived)}
        />
      </Group>
      <Group gap="xs" mt="auto">
        <Badge variant="default" size="sm" radius="sm" tt="none">
          {languageNames[current.language]}
        </Badge>
        <Text size="xs" c="dimmed">
          {counted(versionCount, 'version')}
          {isArchived && ' · archived'}
        </Text>
        <MissingRuntime language={current.language} />
      </Group>
    </Stack>
  );
}

function useArchive({ id, name }: EntryRecord): (isArchived: boolean) => void {
  const noticeId = `archived-${id}`;
  const { mutate } = useMutation({
    mutationFn: (isArchived: boolean) => call('archiveEntry', { id, isArchived }),
    onSuccess(_nothing, isArchived): void {
      notifications.hide(noticeId);
      if (!isArchived) return;
      const message = (
        <Group justify="space-between" wrap="nowrap">
          <Text size="sm">{name} is archived. Its matches are kept.</Text>
          <Button size="compact-sm" flex="none" onClick={() => mutate(false)}>
            Undo
          </Button>
        </Group>
      );
      notifications.show({ id: noticeId, message, autoClose: 10_000 });
    },
  });
  return mutate;
}
