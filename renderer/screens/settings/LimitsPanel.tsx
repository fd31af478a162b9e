import { Group, NumberInput, Text } from '@mantine/core';
import { botLimitRanges, type BotLimits, botLimitsSchema } from '@shared/records/runtimes';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '@renderer/api/bridge';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { Loaded } from '@renderer/ui/Loaded';
import { Panel } from '@renderer/ui/Panel';

const fields = [
  { key: 'memoryMb', label: 'Memory (MB)' },
  { key: 'diskMb', label: 'Disk (MB)' },
] as const;

export function LimitsPanel() {
  const query = useQuery({ queryKey: ['runtimes', 'limits'], queryFn: () => call('getBotLimits') });
  return (
    <Panel title="Limits for each bot">
      <Loaded query={query}>{(saved) => <LimitsForm saved={saved} />}</Loaded>
      <Text size="xs" c="dimmed">
        These limits apply to sandboxed bots, starting with the next match. Failed trials are played
        again.
      </Text>
    </Panel>
  );
}

function LimitsForm({ saved }: { readonly saved: BotLimits }) {
  const [draft, setDraft] = useState<Record<keyof BotLimits, number | string>>(saved);
  const save = useMutation({
    meta: { failure: 'Could not save the limits' },
    mutationFn: (limits: BotLimits) => call('setBotLimits', limits),
  });
  const limits = botLimitsSchema.safeParse(draft).data;
  const isSaved = fields.every(({ key }) => draft[key] === saved[key]);
  return (
    <Group align="end" gap="xs" wrap="nowrap">
      {fields.map(({ key, label }) => (
        <NumberInput
          key={key}
          flex={1}
          hideControls
          label={label}
          description={`${botLimitRanges[key].min} to ${botLimitRanges[key].max}`}
          {...botLimitRanges[key]}
          allowDecimal={false}
          clampBehavior="none"
          error={!botLimitsSchema.shape[key].safeParse(draft[key]).success}
          value={draft[key]}
          onChange={(value) => setDraft({ ...draft, [key]: value })}
        />
      ))}
      <GuardedButton
        objection={
          isSaved
            ? 'These limits are already saved.'
            : limits
              ? null
              : 'A limit is out of its range.'
        }
        onClick={() => limits && save.mutate(limits)}
      >
        Save limits
      </GuardedButton>
    </Group>
  );
}
