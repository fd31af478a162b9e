import { Autocomplete, Checkbox, Stack, TextInput } from '@mantine/core';
import { maxNameLength } from '@shared/ipc/import';
import type { EntryRecord } from '@shared/records/entries';
import { distinctNames, type PersonRecord } from '@shared/records/people';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '@renderer/api/bridge';
import { CorrectionDialog } from './CorrectionDialog';

interface EntryDialogProps {
  readonly entry: EntryRecord;
  readonly people: readonly PersonRecord[];
  readonly onClose: () => void;
}

/** Renames an entry, or changes its author. */
export function EntryDialog({ entry, people, onClose }: EntryDialogProps) {
  const names = distinctNames(people);
  const [name, setName] = useState(entry.name);
  const [author, setAuthor] = useState(names.get(entry.personId ?? 0) ?? entry.author);
  const [unticked, setUnticked] = useState<readonly number[]>([]);
  const { data: former = [] } = useQuery({
    queryKey: ['entries', 'former-labels', entry.id],
    queryFn: () => call('listFormerLabels', { id: entry.id }),
  });
  const typed = author.trim().normalize();
  const person = people.find(({ id }) => names.get(id) === typed);
  const isNew = typed !== '' && people.every((other) => other !== person && other.name !== typed);

  return (
    <CorrectionDialog
      title="Name and author"
      action="Save"
      correction={
        name.trim() === ''
          ? 'Type a name.'
          : {
              kind: 'label-entry',
              entryId: entry.id,
              name,
              author: person?.id ?? typed,
              forgotten: former.filter((_, index) => unticked.includes(index)),
            }
      }
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        label="Name"
        description="Past matches and tournaments will show the new name too."
        maxLength={maxNameLength}
        value={name}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setName(target.value)}
      />
      <Autocomplete
        label="Author"
        description={
          isNew
            ? 'Nobody has this name, so a new person will be added.'
            : 'Choose a person, or type a new name. This changes only this entry.'
        }
        placeholder="Not known"
        maxLength={maxNameLength}
        limit={50}
        openOnFocus={false}
        data={[...new Set(names.values())].toSorted((one, other) => one.localeCompare(other))}
        value={author}
        onChange={setAuthor}
      />
      {former.length > 0 && (
        <Checkbox.Group
          label="Former names"
          description="A bot that is added under a ticked name becomes a version of this entry."
          value={[...former.keys()].filter((index) => !unticked.includes(index)).map(String)}
          onChange={(ticked) =>
            setUnticked([...former.keys()].filter((index) => !ticked.includes(String(index))))
          }
        >
          <Stack gap={6} mt={6}>
            {former.map((label, index) => (
              <Checkbox
                key={index}
                value={String(index)}
                label={`${label.name}, ${label.author ? `by ${label.author}` : 'with no author'}`}
              />
            ))}
          </Stack>
        </Checkbox.Group>
      )}
    </CorrectionDialog>
  );
}
