import { Group, Text, UnstyledButton } from '@mantine/core';
import type { EntryRecord } from '@shared/records/entries';
import type { PersonRecord } from '@shared/records/people';
import { IconArrowsJoin2, IconPencil } from '@tabler/icons-react';
import { gameOf } from '@renderer/api/games';
import { openRoute } from '@renderer/navigation/routes';
import { Competitor } from '@renderer/ui/Competitor';
import { IconButton } from '@renderer/ui/IconButton';
import classes from './People.module.css';

interface PersonRowProps {
  readonly person: PersonRecord;
  /** Tells them from anyone of the same name. */
  readonly name: string;
  /** Their own, and their teams'. */
  readonly entries: readonly EntryRecord[];
  readonly onEdit: () => void;
  /** Null when there is nobody else. */
  readonly onMerge: (() => void) | null;
}

export function PersonRow({ person, name, entries, onEdit, onMerge }: PersonRowProps) {
  const aliases = person.aliases.map(({ text }) => text).join(' · ');
  return (
    <article className={`panel ${classes.person}`} aria-label={name}>
      <div>
        <UnstyledButton
          className={classes.name}
          title="Open the profile"
          onClick={() => openRoute({ screen: 'profile', side: { kind: 'person', id: person.id } })}
        >
          <bdi>{name}</bdi>
        </UnstyledButton>
        {aliases && (
          <Text size="xs" c="dimmed" lineClamp={2} title={aliases}>
            Also <bdi>{aliases}</bdi>
          </Text>
        )}
      </div>
      <div className={classes.entries}>
        {entries.map((entry) => (
          <UnstyledButton
            key={entry.id}
            className={classes.entry}
            onClick={() => openRoute({ screen: 'entry', id: entry.id })}
          >
            <Competitor entry={entry} detail={describe(entry, person)} />
          </UnstyledButton>
        ))}
        {entries.length === 0 && (
          <Text size="sm" c="dimmed" px="xs">
            No entries
          </Text>
        )}
      </div>
      <Group gap={2} wrap="nowrap">
        <IconButton icon={IconPencil} label={`Rename ${name}`} onClick={onEdit} />
        {onMerge && <IconButton icon={IconArrowsJoin2} label={`Merge ${name}`} onClick={onMerge} />}
      </Group>
    </article>
  );
}

function describe({ game, personId, isArchived }: EntryRecord, { id }: PersonRecord): string {
  const facts = [gameOf(game).name, personId !== id && 'in a team', isArchived && 'archived'];
  return facts.filter(Boolean).join(' · ');
}
