import { Button, Group, Text } from '@mantine/core';
import type { EntryRecord, VersionRecord } from '@shared/records/entries';
import { describeVersion } from '@shared/records/version-labels';
import { capitalised } from '@shared/words';
import { IconArrowBackUp, IconTag } from '@tabler/icons-react';
import { useState } from 'react';
import classes from './EntryScreen.module.css';
import { LabelDialog } from './LabelDialog';
import { useMakeCurrent } from './use-make-current';

interface VersionHeadingProps {
  readonly entry: EntryRecord;
  readonly version: VersionRecord;
  /** The entry's other versions. */
  readonly others: readonly VersionRecord[];
}

/** The version that is being read: its label and note, and whether it is the one that plays. */
export function VersionHeading({ entry, version, others }: VersionHeadingProps) {
  const [isLabelling, setIsLabelling] = useState(false);
  const makeCurrent = useMakeCurrent();
  const isCurrent = version.id === entry.current.id;
  return (
    <section className={`panel ${classes.heading}`} aria-label="This version">
      <Group gap="xs" wrap="nowrap">
        <Text fw={700} flex={1} className={classes.words}>
          {capitalised(describeVersion(version))}
        </Text>
        {isCurrent && others.length > 0 && (
          <Text size="xs" c="dimmed" flex="none">
            Plays in new matches
          </Text>
        )}
        {!isCurrent && !entry.isHouse && (
          <Button
            size="xs"
            flex="none"
            leftSection={<IconArrowBackUp size={16} />}
            onClick={() => makeCurrent(version)}
          >
            Make current
          </Button>
        )}
        <Button
          variant="default"
          size="xs"
          flex="none"
          leftSection={<IconTag size={16} />}
          onClick={() => setIsLabelling(true)}
        >
          Label and note
        </Button>
      </Group>
      {version.note && (
        <Text size="sm" dir="auto" className={`${classes.words} ${classes.note}`}>
          {version.note}
        </Text>
      )}
      {isLabelling && (
        <LabelDialog version={version} others={others} onClose={() => setIsLabelling(false)} />
      )}
    </section>
  );
}
