import { Button } from '@mantine/core';
import { useInViewport } from '@mantine/hooks';
import type { EntryRecord } from '@shared/ipc/records';
import { useEffect, useState } from 'react';
import { useStatuses } from '../api/queries';
import { CardGrid } from '../components/CardGrid';
import { EntryCard } from './EntryCard';

const batchSize = 48;

/** Cards are drawn a batch at a time, so that a thousand entries open as quickly as forty. */
export function EntryGrid({ entries }: { readonly entries: readonly EntryRecord[] }) {
  const statuses = useStatuses().data;
  const [count, setCount] = useState(batchSize);
  return (
    <>
      <CardGrid minCardWidth="19rem">
        {entries.slice(0, count).map((entry) => (
          <EntryCard key={entry.id} entry={entry} status={statuses?.[entry.current.id]} />
        ))}
      </CardGrid>
      {count < entries.length && <More key={count} onWanted={() => setCount(count + batchSize)} />}
    </>
  );
}

function More({ onWanted }: { readonly onWanted: () => void }) {
  const { ref, inViewport } = useInViewport<HTMLButtonElement>();
  useEffect(() => {
    if (inViewport) onWanted();
  }, [inViewport, onWanted]);
  return (
    <Button ref={ref} variant="subtle" onClick={onWanted}>
      Show more
    </Button>
  );
}
