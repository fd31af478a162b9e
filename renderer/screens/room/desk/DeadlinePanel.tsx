import { Button, Group, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '@renderer/api/bridge';
import { clockFace } from '@renderer/ui/dates';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { Panel } from '@renderer/ui/Panel';
import { DeadlineField } from '../DeadlineField';
import { minuteMs, nextTimeAt } from '../times';
import { useNow } from '@renderer/ui/use-now';

const extraMinutes = [5, 15, 60];
const timesOfDay = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

interface DeadlineProps {
  readonly deadline: number | null;
  readonly isFrozen: boolean;
}

export function DeadlinePanel({ deadline, isFrozen }: DeadlineProps) {
  const [typed, setTyped] = useState('');
  const { mutate } = useMutation({
    meta: { failure: 'Could not move the deadline' },
    mutationFn: (next: number | null) => call('setRoomDeadline', { deadline: next }),
    onSuccess: () => setTyped(''),
  });
  const extend = (minutes: number) =>
    mutate(Math.max(isFrozen ? 0 : (deadline ?? 0), Date.now()) + minutes * minuteMs);
  const removal = deadline !== null && !isFrozen && (
    <Button variant="default" size="compact-sm" onClick={() => mutate(null)}>
      Remove
    </Button>
  );
  return (
    <Panel title="Deadline" actions={removal}>
      <TimeLeft {...{ deadline, isFrozen }} />
      <Group gap="xs" grow>
        {extraMinutes.map((minutes) => (
          <Button key={minutes} variant="default" size="xs" px={0} onClick={() => extend(minutes)}>
            +{minutes} min
          </Button>
        ))}
      </Group>
      <Group gap="xs" align="start" wrap="nowrap">
        <DeadlineField
          aria-label="New deadline"
          size="xs"
          flex={1}
          value={typed}
          onChange={setTyped}
        />
        <GuardedButton
          variant="default"
          size="xs"
          objection={typed === '' ? 'Type a time first.' : null}
          onClick={() => mutate(nextTimeAt(typed, Date.now()))}
        >
          Set
        </GuardedButton>
      </Group>
    </Panel>
  );
}

function TimeLeft({ deadline, isFrozen }: DeadlineProps) {
  const now = useNow();
  return (
    <Text size="sm" c="dimmed">
      {isFrozen ? (
        'A new deadline takes hand-ins again.'
      ) : deadline === null ? (
        'None. Hand-ins stay open until you freeze.'
      ) : (
        <>
          <Text
            span
            role="timer"
            size="xl"
            fw={800}
            c="bright"
            style={{ fontVariantNumeric: 'tabular-nums' }}
          >
            {clockFace(Math.max(0, deadline - now))}
          </Text>{' '}
          left, until {timesOfDay.format(deadline)}
        </>
      )}
    </Text>
  );
}
