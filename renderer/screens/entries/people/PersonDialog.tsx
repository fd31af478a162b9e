import { TagsInput, TextInput } from '@mantine/core';
import { maxNameLength } from '@shared/ipc/import';
import type { Alias, PersonRecord } from '@shared/records/people';
import { useState } from 'react';
import { CorrectionDialog } from './CorrectionDialog';

interface PersonDialogProps {
  readonly person: PersonRecord;
  readonly people: readonly PersonRecord[];
  readonly onClose: () => void;
}

/** Renames a person, or changes their aliases. */
export function PersonDialog({ person, people, onClose }: PersonDialogProps) {
  const [name, setName] = useState(person.name);
  const [aliases, setAliases] = useState(person.aliases);
  const typed = name.trim().normalize();
  const isTaken = typed !== person.name && people.some((other) => other.name === typed);
  const fieldOf = (kind: Alias['kind']) => ({
    // A name may hold a comma.
    splitChars: [],
    maxLength: maxNameLength,
    value: aliases.flatMap((alias) => (alias.kind === kind ? alias.text : [])),
    onChange: (texts: string[]) =>
      setAliases([
        ...aliases.filter((alias) => alias.kind !== kind),
        ...texts.map((text) => ({ kind, text })),
      ]),
  });

  return (
    <CorrectionDialog
      title="Name and aliases"
      action="Save"
      correction={
        typed === '' ? 'Type a name.' : { kind: 'edit-person', personId: person.id, name, aliases }
      }
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        label="Name"
        description={
          isTaken
            ? 'Someone else has this name too. If they are the same person, cancel and use Merge.'
            : 'The old name becomes an alias. An entry that is named after this person is renamed too.'
        }
        maxLength={maxNameLength}
        value={name}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setName(target.value)}
      />
      <TagsInput
        label="Other names"
        description="A bot whose author has one of these names is credited to this person."
        placeholder="Type a name, and press Enter"
        {...fieldOf('name')}
      />
      <TagsInput
        label="Platform ids"
        description="Such as canvas:40219 or github:octocat. An id counts before a name."
        placeholder="Type an id, and press Enter"
        {...fieldOf('id')}
      />
    </CorrectionDialog>
  );
}
