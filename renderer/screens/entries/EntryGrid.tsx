import type { EntryRecord } from '@shared/records/entries';
import { useStatuses } from '@renderer/api/queries';
import { CardGrid } from '@renderer/ui/CardGrid';
import { InBatches } from '@renderer/ui/InBatches';
import { EntryCard } from './EntryCard';

export function EntryGrid({ entries }: { readonly entries: readonly EntryRecord[] }) {
  const statuses = useStatuses().data;
  return (
    <InBatches items={entries} size={12}>
      {(shown) => (
        <CardGrid minCardWidth="19rem">
          {shown.map((entry) => (
            <EntryCard key={entry.id} entry={entry} status={statuses?.[entry.current.id]} />
          ))}
        </CardGrid>
      )}
    </InBatches>
  );
}
