import { Badge, Group, Stack, Text, UnstyledButton } from '@mantine/core';
import type { EntryRecord, VersionStatus } from '@shared/records/entries';
import { counted } from '@shared/words';
import { IconArchive, IconArchiveOff } from '@tabler/icons-react';
import { memo } from 'react';
import { call } from '@renderer/api/bridge';
import { openRoute } from '@renderer/navigation/routes';
import { MissingRuntime } from '@renderer/parts/entries/MissingRuntime';
import { VersionBadge } from '@renderer/parts/entries/VersionBadge';
import { Competitor } from '@renderer/ui/Competitor';
import { IconButton } from '@renderer/ui/IconButton';
import { useArchive } from '@renderer/ui/use-archive';
import classes from './Entries.module.css';

interface EntryCardProps {
  readonly languageName: string;
  readonly entry: EntryRecord;
  /** Of its current version, once that is known. */
  readonly status: VersionStatus | undefined;
}

export const EntryCard = memo(function EntryCard({ entry, status, languageName }: EntryCardProps) {
  const { name, author, description, current, versionCount, isHouse, isArchived } = entry;
  const setArchived = useArchive(
    `archived-${entry.id}`,
    `${name} is archived. Its matches are kept.`,
    (to) => call('archiveEntry', { id: entry.id, isArchived: to }),
  );
  return (
    <Stack
      component="article"
      className={`panel ${classes.card}`}
      aria-label={name}
      gap="xs"
      p="md"
      miw={0}
    >
      <UnstyledButton
        className={classes.open}
        aria-label={`Open ${name}`}
        title={name}
        onClick={() => openRoute({ screen: 'entry', id: entry.id })}
      />
      <Group wrap="nowrap" align="start" gap="xs">
        <Competitor
          entry={entry}
          size={52}
          detail={
            isHouse ? (
              description
            ) : (
              <Text inherit truncate>
                <bdi>{author || 'Author not known'}</bdi>
              </Text>
            )
          }
        />
        <IconButton
          icon={isArchived ? IconArchiveOff : IconArchive}
          label={`${isArchived ? 'Restore' : 'Archive'} ${name}`}
          onClick={() => setArchived(!isArchived)}
        />
      </Group>
      <Group gap="xs" mt="auto">
        <Badge variant="default" size="sm" radius="sm" tt="none">
          {languageName}
        </Badge>
        <Text size="xs" c="dimmed">
          {counted(versionCount, 'version')}
          {isArchived && ' · archived'}
        </Text>
        <Group ml="auto">
          {status === 'no-runtime' ? (
            <MissingRuntime language={current.language} />
          ) : (
            <VersionBadge status={status} />
          )}
        </Group>
      </Group>
    </Stack>
  );
});
