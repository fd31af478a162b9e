import { Text, TextInput } from '@mantine/core';
import { type Finding, searchPlan } from '@shared/tournament/diagram/search';
import type { Plan } from '@shared/tournament/plan';
import { IconSearch } from '@tabler/icons-react';
import { type KeyboardEvent, useState } from 'react';

interface SearchFieldProps {
  readonly plan: Plan;
  readonly onFind: (finding: Finding | undefined) => void;
  /** The user wants the keyboard's focus there. */
  readonly onEnter: (finding: Finding) => void;
}

/** Goes to the first finding as one types. Enter goes to the next, and Down into the diagram. */
export function SearchField({ plan, onFind, onEnter }: SearchFieldProps) {
  const [{ text, position, count }, setSearch] = useState({ text: '', position: 0, count: 0 });

  const goTo = (wanted: string, step: number) => {
    const findings = searchPlan(plan, wanted);
    const next = findings.length === 0 ? 0 : (step + findings.length) % findings.length;
    setSearch({ text: wanted, position: next, count: findings.length });
    onFind(findings[next]);
    return findings[next];
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === 'Enter') goTo(text, position + (event.shiftKey ? -1 : 1));
    if (event.key === 'Escape') goTo('', 0);
    if (event.key !== 'ArrowDown') return;
    event.preventDefault();
    const finding = goTo(text, position);
    if (finding) onEnter(finding);
  };

  return (
    <TextInput
      size="xs"
      w="14rem"
      aria-label="Search the bracket"
      placeholder="Find an entry or a tie"
      leftSection={<IconSearch size={14} />}
      rightSectionWidth={text ? '4.5rem' : 0}
      rightSection={
        text.trim() && (
          <Text component="output" size="xs" c="dimmed">
            {count === 0 ? 'No match' : `${position + 1} of ${count}`}
          </Text>
        )
      }
      value={text}
      onChange={(event) => goTo(event.currentTarget.value, 0)}
      onKeyDown={onKeyDown}
    />
  );
}
