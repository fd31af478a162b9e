import { Table } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { LadderTable } from '@shared/room/api';
import type { Attendee } from '@shared/room/overview';
import { ordinal } from '@shared/words';
import { IconCode, IconLink, IconPencil, IconUserMinus } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { call } from '@renderer/api/bridge';
import { IconButton } from '@renderer/ui/IconButton';
import { offerUndo } from '@renderer/ui/offer-undo';
import { RenameDialog } from '@renderer/ui/RenameDialog';
import { VirtualTable } from '@renderer/ui/VirtualTable';
import { timeAgo } from '../times';
import classes from './Desk.module.css';
import { HandInDialog } from './HandInDialogs';
import { LinkDialog } from './LinkDialog';
import { Person } from './Person';
import { gistOf, standingOf } from './standing';

interface PeopleTableProps {
  readonly people: readonly Attendee[];
  readonly ladder: LadderTable;
  readonly now: number;
  /** Shown in place of a table with no rows. */
  readonly empty: ReactNode;
}

export function PeopleTable({ people, ladder, now, empty }: PeopleTableProps) {
  const [dialog, setDialog] = useState<{ kind: 'hand-in' | 'rename' | 'link'; person: Attendee }>();
  const onClose = () => setDialog(undefined);
  const setRemoved = useRemoval();
  const ranks = new Map(ladder.rows.map(({ name, rank, matches }) => [name, matches && rank]));

  const cellsOf = (person: Attendee) => {
    const { name, isConnected, latest } = person;
    const { label, tone } = standingOf(person);
    const rank = ranks.get(name);
    const gist = latest?.problem ? gistOf(latest.problem) : null;
    return (
      <>
        <Table.Td>
          <Person
            name={name}
            note={isConnected ? 'Page open' : 'Page not open'}
            tone={isConnected ? 'good' : undefined}
          />
        </Table.Td>
        <Table.Td>
          <div className={classes.status} data-tone={tone}>
            {label}
          </div>
          {latest && (
            <div className={classes.note} title={gist ?? undefined}>
              {[gist, timeAgo(latest.handedInAt, now)].filter(Boolean).join(' · ')}
            </div>
          )}
        </Table.Td>
        <Table.Td>{rank ? ordinal(rank) : '–'}</Table.Td>
        <Table.Td>
          <div className={classes.actions}>
            {latest && (
              <IconButton
                icon={IconCode}
                label={`See the hand-in of ${name}`}
                onClick={() => setDialog({ kind: 'hand-in', person })}
              />
            )}
            <IconButton
              icon={IconPencil}
              label={`Rename ${name}`}
              onClick={() => setDialog({ kind: 'rename', person })}
            />
            <IconButton
              icon={IconLink}
              label={`Give ${name} a new link`}
              onClick={() => setDialog({ kind: 'link', person })}
            />
            <IconButton
              icon={IconUserMinus}
              label={`Remove ${name}`}
              onClick={() => setRemoved({ person, isRemoved: true })}
            />
          </div>
        </Table.Td>
      </>
    );
  };

  const head = (
    <>
      <Table.Th w="33%">Name</Table.Th>
      <Table.Th>Newest hand-in</Table.Th>
      <Table.Th w={58}>Ladder</Table.Th>
      <Table.Th w={132} aria-label="Actions" />
    </>
  );
  return (
    <>
      {people.length === 0 ? (
        empty
      ) : (
        <VirtualTable label="People" head={head} rows={people}>
          {cellsOf}
        </VirtualTable>
      )}
      {dialog?.kind === 'hand-in' && <HandInDialog person={dialog.person} onClose={onClose} />}
      {dialog?.kind === 'link' && <LinkDialog person={dialog.person} onClose={onClose} />}
      {dialog?.kind === 'rename' && (
        <RenameDialog
          title="Rename this person"
          name={dialog.person.name}
          rename={(name) => call('renameMember', { id: dialog.person.id, name })}
          onClose={onClose}
        />
      )}
    </>
  );
}

function useRemoval() {
  type Change = { person: Attendee; isRemoved: boolean };
  const { mutate } = useMutation({
    meta: {
      failure: ({ person, isRemoved }: Change) =>
        `Could not ${isRemoved ? 'remove' : 'bring back'} ${person.name}`,
    },
    mutationFn: ({ person, isRemoved }: Change) =>
      call('setMemberRemoved', { id: person.id, isRemoved }),
    onSuccess(_, { person, isRemoved }): void {
      const noticeId = `removed-member-${person.id}`;
      if (!isRemoved) return void notifications.hide(noticeId);
      offerUndo(noticeId, `Removed ${person.name}`, () => mutate({ person, isRemoved: false }));
    },
  });
  return mutate;
}
