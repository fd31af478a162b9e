import { Button, Stack, Text, TextInput } from '@mantine/core';
import type { EntryRecord } from '@shared/records/entries';
import { type CorrectionRecord, distinctNames, type PersonRecord } from '@shared/records/people';
import { counted, quoted } from '@shared/words';
import { IconSearch, IconUsers } from '@tabler/icons-react';
import { useState } from 'react';
import { usePeople } from '@renderer/api/people';
import { showSection } from '@renderer/navigation/routes';
import { formatMoment } from '@renderer/ui/dates';
import { EmptyState } from '@renderer/ui/EmptyState';
import { InBatches } from '@renderer/ui/InBatches';
import { Loaded } from '@renderer/ui/Loaded';
import { Panel } from '@renderer/ui/Panel';
import { useCorrections, useUndoCorrection } from './corrections';
import { MergeDialog } from './MergeDialog';
import classes from './People.module.css';
import { PersonDialog } from './PersonDialog';
import { PersonRow } from './PersonRow';

export function PeopleList({ entries }: { readonly entries: readonly EntryRecord[] }) {
  const corrections = useCorrections().data ?? [];
  return (
    <Loaded query={usePeople()}>
      {(people) => (
        <div className={classes.layout} data-empty={people.length === 0 || undefined}>
          {people.length > 0 ? (
            <Directory people={people} entries={entries} />
          ) : (
            <EmptyState
              icon={IconUsers}
              title="Nobody is here yet"
              text="A person is listed once a bot has them as its author. Type the author when you add a bot, or later on the bot’s page."
            >
              <Button onClick={() => showSection('entries')}>Show the bots</Button>
            </EmptyState>
          )}
          {corrections.length > 0 && <Changes corrections={corrections} />}
        </div>
      )}
    </Loaded>
  );
}

const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

interface DirectoryProps {
  readonly people: readonly PersonRecord[];
  readonly entries: readonly EntryRecord[];
}

function Directory({ people, entries }: DirectoryProps) {
  const [search, setSearch] = useState('');
  const [dialog, setDialog] = useState<{ isMerge: boolean; person: PersonRecord } | null>(null);
  const Dialog = dialog?.isMerge ? MergeDialog : PersonDialog;
  const entriesById = new Map(entries.map((entry) => [entry.id, entry]));
  const entriesOf = ({ entryIds, teamEntryIds }: PersonRecord) =>
    [...new Set([...entryIds, ...teamEntryIds])].flatMap((id) => entriesById.get(id) ?? []);
  const names = distinctNames(people);
  const wanted = plain(search.trim());
  const shown = people
    .filter((person) =>
      [person, ...entriesOf(person)]
        .map(({ name }) => name)
        .concat(person.aliases.map(({ text }) => text))
        .some((text) => plain(text).includes(wanted)),
    )
    .toSorted((one, other) => one.name.localeCompare(other.name));

  return (
    <Stack gap={6} pb="lg">
      <TextInput
        type="search"
        aria-label="Search people"
        placeholder={`Search ${counted(people.length, 'person', 'people')}`}
        leftSection={<IconSearch size={16} />}
        maw="18rem"
        mb={6}
        value={search}
        onChange={(event) => setSearch(event.currentTarget.value)}
      />
      {shown.length === 0 && <Text c="dimmed">Nobody matches {quoted(search)}.</Text>}
      <InBatches key={wanted} items={shown} size={20}>
        {(batch) =>
          batch.map((person) => (
            <PersonRow
              key={person.id}
              person={person}
              name={names.get(person.id) ?? person.name}
              entries={entriesOf(person)}
              onEdit={() => setDialog({ isMerge: false, person })}
              onMerge={people.length > 1 ? () => setDialog({ isMerge: true, person }) : null}
            />
          ))
        }
      </InBatches>
      {dialog && <Dialog person={dialog.person} people={people} onClose={() => setDialog(null)} />}
    </Stack>
  );
}

function Changes({ corrections }: { readonly corrections: readonly CorrectionRecord[] }) {
  const undo = useUndoCorrection();
  const [newest] = corrections;
  return (
    <Panel
      title="Changes"
      actions={
        <Button variant="default" size="compact-sm" onClick={() => newest && undo(newest.id)}>
          Undo the latest
        </Button>
      }
    >
      <InBatches items={corrections} size={20}>
        {(batch) =>
          batch.map(({ id, summary, madeAt }) => (
            <div key={id} style={{ overflowWrap: 'anywhere' }}>
              <Text size="sm">{summary}</Text>
              <Text size="xs" c="dimmed">
                {formatMoment(madeAt)}
              </Text>
            </div>
          ))
        }
      </InBatches>
    </Panel>
  );
}
