import { Button, Group, Stack, Text } from '@mantine/core';
import type { EntryRecord } from '@shared/ipc/records';
import { counted } from '@shared/words';
import { IconArrowDown, IconArrowUp, IconPlus, IconX } from '@tabler/icons-react';
import { Avatar } from '../components/Avatar';
import { Competitor } from '../components/Competitor';
import { IconButton } from '../components/IconButton';
import { Panel } from '../components/Panel';
import { MissingRuntime } from '../entries/MissingRuntime';

interface LineUpPanelProps {
  readonly entries: readonly EntryRecord[];
  readonly lineUp: readonly EntryRecord[];
  /** Whether the order decides anything but who plays first. */
  readonly isSeeded: boolean;
  readonly onChange: (lineUp: readonly EntryRecord[]) => void;
}

export function LineUpPanel({ entries, lineUp, isSeeded, onChange }: LineUpPanelProps) {
  const chosen = new Set(lineUp);
  const bench = entries.filter((entry) => !chosen.has(entry));
  const without = (entry: EntryRecord) => lineUp.filter((other) => other !== entry);
  // Moving past either end wraps round, so that no button is ever dead.
  const move = (entry: EntryRecord, to: number) =>
    onChange(without(entry).toSpliced((to + lineUp.length) % lineUp.length, 0, entry));

  return (
    <Panel
      title={`Line-up · ${counted(lineUp.length, 'entry', 'entries')}`}
      actions={
        <>
          {bench.length > 0 && (
            <Button
              variant="default"
              size="compact-xs"
              onClick={() => onChange([...lineUp, ...bench])}
            >
              Add all
            </Button>
          )}
          {lineUp.length > 0 && (
            <Button variant="default" size="compact-xs" onClick={() => onChange([])}>
              Clear
            </Button>
          )}
        </>
      }
    >
      <Text size="xs" c="dimmed">
        {isSeeded
          ? 'In seeding order. Earlier entries get the byes, and win the last of the tie-breaks.'
          : 'In playing order, which has no bearing on the result.'}
      </Text>
      <Stack component="ol" gap={6} m={0} p={0}>
        {lineUp.map((entry, index) => (
          <Group key={entry.id} component="li" gap={4} wrap="nowrap">
            <Text w={28} size="sm" fw={700} c="dimmed">
              {index + 1}
            </Text>
            <Competitor entry={entry} size={30} />
            <MissingRuntime language={entry.current.language} />
            <IconButton
              icon={IconArrowUp}
              label={`Move ${entry.name} up`}
              onClick={() => move(entry, index - 1)}
            />
            <IconButton
              icon={IconArrowDown}
              label={`Move ${entry.name} down`}
              onClick={() => move(entry, index + 1)}
            />
            <IconButton
              icon={IconX}
              label={`Leave out ${entry.name}`}
              onClick={() => onChange(without(entry))}
            />
          </Group>
        ))}
      </Stack>
      {bench.length > 0 && <h3 className="eyebrow">Not playing</h3>}
      <Group gap="xs">
        {bench.map((entry) => (
          <Button
            key={entry.id}
            variant="default"
            size="xs"
            aria-label={`Enter ${entry.name}`}
            leftSection={<Avatar name={entry.name} author={entry.author} size={20} />}
            rightSection={<IconPlus size={14} />}
            onClick={() => onChange([...lineUp, entry])}
          >
            {entry.name}
          </Button>
        ))}
      </Group>
    </Panel>
  );
}
