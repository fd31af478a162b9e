import { Button, Table } from '@mantine/core';
import type { QueuedHandIn } from '@shared/room/overview';
import { type ReactNode, useState } from 'react';
import { useLanguageName } from '@renderer/api/queries';
import { VirtualTable } from '@renderer/ui/VirtualTable';
import { timeAgo } from '../times';
import classes from './Desk.module.css';
import { ReviewDialog } from './HandInDialogs';
import { Person } from './Person';

const stageLabels = {
  'needs-approval': 'Needs approval',
  waiting: 'Waiting for its trial',
  'being-tried': 'Being tried',
};

interface QueueTableProps {
  readonly queue: readonly QueuedHandIn[];
  readonly now: number;
  /** Shown in place of a table with no rows. */
  readonly empty: ReactNode;
}

export function QueueTable({ queue, now, empty }: QueueTableProps) {
  const [reviewed, setReviewed] = useState<QueuedHandIn>();
  const languageName = useLanguageName();
  const head = (
    <>
      <Table.Th>Name</Table.Th>
      <Table.Th>Hand-in</Table.Th>
      <Table.Th w={96} aria-label="Actions" />
    </>
  );
  const cellsOf = (handIn: QueuedHandIn) => {
    const { name, version, language, stage, handedInAt } = handIn;
    return (
      <>
        <Table.Td>
          <Person name={name} note={`Version ${version} · ${languageName(language)}`} />
        </Table.Td>
        <Table.Td>
          <div className={classes.status}>{stageLabels[stage]}</div>
          <div className={classes.note}>{timeAgo(handedInAt, now)}</div>
        </Table.Td>
        <Table.Td ta="right">
          <Button
            variant={stage === 'needs-approval' ? 'filled' : 'default'}
            size="compact-sm"
            aria-label={`Review the hand-in of ${name}`}
            onClick={() => setReviewed(handIn)}
          >
            Review
          </Button>
        </Table.Td>
      </>
    );
  };
  return (
    <>
      {queue.length === 0 ? (
        empty
      ) : (
        <VirtualTable label="Queue" head={head} rows={queue}>
          {cellsOf}
        </VirtualTable>
      )}
      {reviewed && <ReviewDialog handIn={reviewed} onClose={() => setReviewed(undefined)} />}
    </>
  );
}
