import { Group, Stack, Switch, Text, TextInput } from '@mantine/core';
import type { Game } from '@shared/games/game';
import type { EntryRecord } from '@shared/records/entries';
import { counted, quoted } from '@shared/words';
import { IconSearch } from '@tabler/icons-react';
import { useState } from 'react';
import { useStatuses } from '@renderer/api/queries';
import { ApproveButton } from '@renderer/parts/approval/ApproveButton';
import { UnsandboxedNotice } from '@renderer/parts/approval/UnsandboxedNotice';
import { HouseBotsButton } from '@renderer/parts/entries/HouseBotsButton';
import { ArchivedSwitch } from '@renderer/ui/ArchivedSwitch';
import { CardGrid } from '@renderer/ui/CardGrid';
import { InBatches } from '@renderer/ui/InBatches';
import { EntryCard } from './EntryCard';

/** Enough to fill a usual window. */
const cardsInBatch = 18;

interface EntryListProps {
  readonly game: Game;
  readonly entries: readonly EntryRecord[];
}

export function EntryList({ game, entries }: EntryListProps) {
  const [search, setSearch] = useState('');
  const [showsArchived, setShowsArchived] = useState(false);
  const archivedCount = entries.filter(({ isArchived }) => isArchived).length;
  const [showsFailedOnly, setShowsFailedOnly] = useState(false);
  const statuses = useStatuses().data ?? {};
  const active = entries.flatMap(({ current, isArchived }) => (isArchived ? [] : current));
  const unapproved = active.flatMap(({ id }) => (statuses[id] === 'unapproved' ? id : []));
  const failed = new Set(active.filter(({ id }) => statuses[id] === 'failed'));
  const wanted = search.trim().toLowerCase();
  const shown = entries.filter(
    ({ name, author, isArchived, current }) =>
      (!showsFailedOnly || failed.size === 0 || failed.has(current)) &&
      (showsArchived || !isArchived) &&
      `${name} ${author}`.toLowerCase().includes(wanted),
  );
  const houseLast = shown.toSorted(
    (first, second) => Number(first.isHouse) - Number(second.isHouse),
  );

  return (
    <Stack pb="lg">
      <UnsandboxedNotice languages={active.map(({ language }) => language)}>
        {unapproved.length > 0 && (
          <ApproveButton versionIds={unapproved}>Approve all ({unapproved.length})</ApproveButton>
        )}
      </UnsandboxedNotice>
      <Group>
        <TextInput
          type="search"
          aria-label="Search entries"
          placeholder={`Search ${counted(entries.length - archivedCount, 'entry', 'entries')}`}
          leftSection={<IconSearch size={16} />}
          value={search}
          onChange={(event) => setSearch(event.currentTarget.value)}
        />
        {failed.size > 0 && (
          <Switch
            label={`Only the ${failed.size} that failed`}
            checked={showsFailedOnly}
            onChange={(event) => setShowsFailedOnly(event.currentTarget.checked)}
          />
        )}
        <ArchivedSwitch count={archivedCount} isOn={showsArchived} onChange={setShowsArchived} />
        {!entries.some(({ isHouse }) => isHouse) && <HouseBotsButton game={game} ml="auto" />}
      </Group>
      {shown.length === 0 && (
        <Text c="dimmed">
          {wanted ? `No entry matches ${quoted(search)}.` : 'Every entry is archived.'}
        </Text>
      )}
      <InBatches key={wanted} items={houseLast} size={cardsInBatch}>
        {(drawn) =>
          [...Map.groupBy(drawn, ({ isHouse }) => (isHouse ? 'House bots' : 'Your bots'))].map(
            ([title, members]) => <EntryGroup key={title} title={title} entries={members} />,
          )
        }
      </InBatches>
    </Stack>
  );
}

function EntryGroup({
  title,
  entries,
}: {
  readonly title: string;
  readonly entries: readonly EntryRecord[];
}) {
  return (
    <Stack component="section" gap="xs">
      <h2 className="eyebrow">{title}</h2>
      <CardGrid minCardWidth="19rem">
        {entries.map((entry) => (
          <EntryCard key={entry.id} entry={entry} />
        ))}
      </CardGrid>
    </Stack>
  );
}
