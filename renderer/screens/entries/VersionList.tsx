import { Badge, Group, Stack, Text } from '@mantine/core';
import type { VersionReview } from '@shared/records/entries';
import { useEffect, useRef } from 'react';
import { useLanguageName } from '@renderer/api/queries';
import { VersionBadge } from '@renderer/parts/entries/VersionBadge';
import { formatMoment } from '@renderer/ui/dates';
import classes from './EntryScreen.module.css';

const shownHashLength = 10;

interface VersionListProps {
  /** Newest first. */
  readonly versions: readonly VersionReview[];
  readonly currentId: number;
  readonly chosenId: number;
  readonly onChoose: (versionId: number) => void;
}

export function VersionList({ versions, currentId, chosenId, onChoose }: VersionListProps) {
  const languageName = useLanguageName();
  // Newest first, so the oldest of each hash is the one that stays.
  const firstNumbers = new Map(versions.map(({ hash, number }) => [hash, number]));
  const chosen = useRef<HTMLButtonElement>(null);
  // The current version can be far down the list.
  useEffect(() => {
    chosen.current?.scrollIntoView({ block: 'nearest' });
  }, [chosenId]);
  return (
    <Stack component="section" aria-label="Versions" gap={6} mih={0} style={{ overflowY: 'auto' }}>
      {versions.map(({ id, number, label, note, status, createdAt, language, hash }) => (
        <button
          key={id}
          ref={id === chosenId ? chosen : undefined}
          type="button"
          className={`panel ${classes.version}`}
          aria-current={id === chosenId}
          onClick={() => onChoose(id)}
        >
          <Group justify="space-between" gap={4}>
            <Text fw={700}>Version {number}</Text>
            <VersionBadge status={status} />
          </Group>
          {(label || id === currentId) && (
            <Group justify="space-between" gap={4} wrap="nowrap" my={2}>
              {label && (
                <Text size="sm" fw={600} truncate dir="auto" title={label}>
                  {label}
                </Text>
              )}
              {id === currentId && (
                <Badge component="span" size="sm" radius="sm" tt="none" flex="none" c="black">
                  Current
                </Badge>
              )}
            </Group>
          )}
          {note && (
            <Text size="xs" lineClamp={2} mb={2} dir="auto" className={classes.words}>
              {note}
            </Text>
          )}
          <Text size="xs" c="dimmed">
            {formatMoment(createdAt)}
            <br />
            {languageName(language)} · <code title={hash}>{hash.slice(0, shownHashLength)}</code>
            {firstNumbers.get(hash) !== number && (
              <>
                <br />
                Same files as version {firstNumbers.get(hash)}
              </>
            )}
          </Text>
        </button>
      ))}
    </Stack>
  );
}
