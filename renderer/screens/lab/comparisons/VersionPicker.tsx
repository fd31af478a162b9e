import { Group, Select } from '@mantine/core';
import type { EntryRecord } from '@shared/records/entries';
import { range } from '@shared/collections';
import type { VersionChoice } from '@renderer/parts/setup/comparison-draft';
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
  const count = entry?.versionCount ?? 0;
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
          onChange={(id) => id !== null && onChange({ entryId: Number(id), age: 0 })}
        />
        <Select
          aria-label={`${title} version`}
          w="8.5rem"
          allowDeselect={false}
          data={range(count).map((age) => ({
            value: String(age),
            label: `v${count - age}${age === 0 ? ' (latest)' : ''}`,
          }))}
          value={String(choice.age)}
          onChange={(age) => age !== null && onChange({ ...choice, age: Number(age) })}
        />
      </Group>
    </Panel>
  );
}
