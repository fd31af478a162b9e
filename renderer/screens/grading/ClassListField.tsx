import { Button, Group, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import {
  type ClassListChoice,
  describeMatches,
  matchesAlmostNobody,
} from '@shared/grading/class-list';
import { useState } from 'react';
import { ClassListPreview } from './ClassListPreview';
import { PathField } from './PathField';
import { type HandIns, useClassList } from './use-class-list';

interface ClassListFieldProps<Choice = ClassListChoice | null> {
  readonly choice: Choice;
  readonly handIns: HandIns;
  readonly onChange: (choice: ClassListChoice | null) => void;
}

/** Takes a class list, says what was found in it, and opens its preview. */
export function ClassListField({ choice, handIns, onChange }: ClassListFieldProps) {
  return (
    <>
      <PathField
        label="Class list"
        placeholder="Optional: shows who handed in nothing"
        pickers={[['CSV…', 'class-list']]}
        path={choice?.path ?? ''}
        onChange={(path) => onChange(path ? { path } : null)}
      />
      {choice && <Summary choice={choice} handIns={handIns} onChange={onChange} />}
    </>
  );
}

const typingPauseMs = 300;

function Summary({ choice, handIns, onChange }: ClassListFieldProps<ClassListChoice>) {
  const [isOpen, setIsOpen] = useState(false);
  const [settled] = useDebouncedValue(choice, typingPauseMs);
  const [against] = useDebouncedValue(handIns, typingPauseMs);
  const { data, error } = useClassList(settled, against);
  const isSuspect = data && (data.students.length === 0 || matchesAlmostNobody(data));
  const columns = data?.columns.flatMap(({ heading, role }, index) =>
    role === 'none' ? [] : [heading || index + 1],
  );
  return (
    <Group wrap="nowrap" gap="sm">
      <Text
        component="output"
        size="sm"
        flex={1}
        c={error || isSuspect ? 'var(--live)' : 'dimmed'}
        style={{ overflowWrap: 'anywhere' }}
      >
        {error?.message ??
          (data
            ? `${describeMatches(data)}. Columns used: ${columns?.join(', ') || 'none'}.`
            : 'Reading…')}
      </Text>
      <Button size="xs" variant="default" flex="none" onClick={() => setIsOpen(true)}>
        Check the columns
      </Button>
      {isOpen && (
        <ClassListPreview
          initial={choice}
          handIns={handIns}
          onAccept={onChange}
          onClose={() => setIsOpen(false)}
        />
      )}
    </Group>
  );
}
