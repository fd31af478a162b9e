import { Select, Text } from '@mantine/core';
import { distinctNames, type PersonRecord } from '@shared/records/people';
import { useState } from 'react';
import { CorrectionDialog } from './CorrectionDialog';

interface MergeDialogProps {
  readonly person: PersonRecord;
  readonly people: readonly PersonRecord[];
  readonly onClose: () => void;
}

export function MergeDialog({ person, people, onClose }: MergeDialogProps) {
  const [keptId, setKeptId] = useState<string | null>(null);
  const names = distinctNames(people);
  const choices = [...names]
    .filter(([id]) => id !== person.id)
    .map(([id, label]) => ({ value: String(id), label }))
    .toSorted((one, other) => one.label.localeCompare(other.label));

  return (
    <CorrectionDialog
      title="Merge two people"
      action="Merge"
      correction={
        keptId === null
          ? 'Choose the person to keep.'
          : { kind: 'merge-people', personId: person.id, keptId: Number(keptId) }
      }
      onClose={onClose}
    >
      <Text size="sm">
        The person that you choose gets the entries and aliases of{' '}
        <b>
          <bdi>{names.get(person.id)}</bdi>
        </b>
        , whose name becomes an alias. If both have an entry of the same name in one game, both
        entries stay, and one gets a number.
      </Text>
      <Select
        data-autofocus
        label="Person to keep"
        searchable
        limit={50}
        nothingFoundMessage="No such person"
        data={choices}
        value={keptId}
        onChange={setKeptId}
      />
    </CorrectionDialog>
  );
}
