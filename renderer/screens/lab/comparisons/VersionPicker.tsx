import { Group, Select } from '@mantine/core';
import type { EntryRecord } from '@shared/records/entries';
import { VersionSelect } from '@renderer/parts/entries/VersionSelect';
import { chosenNumber, type VersionChoice } from '@renderer/parts/setup/comparison-draft';
import { nameChoices } from '@renderer/parts/setup/entry-choice';
import { Avatar } from '@renderer/ui/Avatar';
import { Panel } from '@renderer/ui/Panel';

interface VersionPickerProps {
  readonly title: string;
  readonly entries: readonly EntryRecord[];
  readonly choice: VersionChoice;
  readonly onChange: (choice: VersionChoice) => void;
}

export function VersionPicker({ title, entries, choice, onChange }: VersionPickerProps) {
  const entry = entries.find(({ id }) => id === choice.entryId);
  return (
    <Panel title={title}>
      <Group wrap="nowrap" gap="sm">
        {entry && <Avatar name={entry.name} author={entry.author} size={48} />}
        <Select
          aria-label={`${title} bot`}
          flex={1}
          searchable
          allowDeselect={false}
          limit={100}
          nothingFoundMessage="No such bot"
          data={nameChoices(entries)}
          value={String(choice.entryId)}
          onChange={(id) => id !== null && onChange({ entryId: Number(id), version: 'current' })}
        />
        {entry && (
          <VersionSelect
            aria-label={`${title} version`}
            flex={1}
            entry={entry}
            number={chosenNumber(choice, entries)}
            onChange={({ id, number }) =>
              onChange({ ...choice, version: id === entry.current.id ? 'current' : number })
            }
          />
        )}
      </Group>
    </Panel>
  );
}
