import { Group, SegmentedControl, TextInput } from '@mantine/core';
import type { OpenRoom } from '@shared/ipc/room';
import { nameKey } from '@shared/room/names';
import { IconInbox, IconMoodSmile, IconSearch, IconUsers } from '@tabler/icons-react';
import { useState } from 'react';
import { EmptyState } from '@renderer/ui/EmptyState';
import classes from './Desk.module.css';
import { PeopleTable } from './PeopleTable';
import { QueueTable } from './QueueTable';
import { stuckAmong } from './standing';

const whenEmpty = {
  people: {
    icon: IconUsers,
    title: 'Nobody has joined',
    text: 'Show the lobby, so that people can see the address and the code.',
  },
  stuck: {
    icon: IconMoodSmile,
    title: 'Nobody is stuck',
    text: 'Anyone whose newest hand-in failed is listed here, with the error.',
  },
  queue: {
    icon: IconInbox,
    title: 'The queue is empty',
    text: 'Hand-ins wait here for their trial or, where there is no sandbox, for your approval.',
  },
};

type List = keyof typeof whenEmpty;

/** Who is there, who is stuck, and the queue. */
export function Lists({ room }: { readonly room: OpenRoom }) {
  const [list, setList] = useState<List>('people');
  const [search, setSearch] = useState('');
  const { people, queue, ladder, state } = room;
  const lists = { people, stuck: stuckAmong(people), queue };
  const toApprove = queue.filter(({ stage }) => stage === 'needs-approval').length;
  const key = nameKey(search);
  const isSought = ({ name }: { name: string }) => key === '' || nameKey(name).includes(key);
  const empty = lists[list].length === 0 ? <EmptyState {...whenEmpty[list]} /> : <NoMatch />;

  return (
    <section className={`panel ${classes.lists}`} aria-label="People">
      <Group justify="space-between" gap="xs">
        <SegmentedControl<List>
          aria-label="List"
          value={list}
          onChange={setList}
          data={[
            { value: 'people', label: `People ${people.length}` },
            { value: 'stuck', label: `Stuck ${lists.stuck.length}` },
            {
              value: 'queue',
              label: `Queue ${queue.length}${toApprove > 0 ? ` · ${toApprove} to approve` : ''}`,
            },
          ]}
        />
        <TextInput
          type="search"
          aria-label="Find a person"
          placeholder="Find a person"
          w="11rem"
          leftSection={<IconSearch size={16} />}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      </Group>
      {list === 'queue' ? (
        <QueueTable queue={queue.filter(isSought)} now={state.now} empty={empty} />
      ) : (
        <PeopleTable
          key={list}
          people={lists[list].filter(isSought)}
          {...{ ladder, empty }}
          now={state.now}
        />
      )}
    </section>
  );
}

function NoMatch() {
  return <EmptyState icon={IconSearch} title="No such name" text="Try a part of the name." />;
}
