import { Button, Checkbox, Group, NumberInput, Stack, TextInput } from '@mantine/core';
import { range } from '@shared/collections';
import { limits } from '@shared/limits';
import type { Requested } from '@shared/tournament/edits/edit';
import type { Plan, Round } from '@shared/tournament/plan';
import { type SyntheticEvent, useState } from 'react';

const lengthLabels = { 'best-of': 'Best of', 'every-map': 'Matches on each map', runs: 'Runs' };

interface RoundFormProps {
  readonly plan: Plan;
  readonly round: Round;
  /** The edit holds only what was changed, and is null if nothing was. */
  readonly onDone: (edit: Requested<'round'> | null) => void;
}

export function RoundForm({ plan, round, onDone }: RoundFormProps) {
  const { contest } = round;
  const oldLength = contest.kind === 'every-map' ? contest.matchesPerMap : contest.matches;
  const oldMaps = round.maps ?? range(plan.maps.length);
  const [name, setName] = useState(round.name);
  const [length, setLength] = useState<number | string>(oldLength);
  const [ticked, setTicked] = useState(oldMaps.map(String));

  const [bestOf, maps] = [Number(length), ticked.map(Number)];
  const errors = {
    name: name.trim() === '' && 'A round needs a name.',
    length: !(bestOf >= 1 && bestOf <= limits.bestOf) && `Choose 1 to ${limits.bestOf}.`,
    maps: plan.maps.length > 0 && maps.length === 0 && 'Choose at least one map.',
  };
  const submit = (event: SyntheticEvent) => {
    event.preventDefault();
    if (Object.values(errors).some(Boolean)) return;
    const changes = {
      ...(name.trim() !== round.name && { name: name.trim() }),
      ...(bestOf !== oldLength && { bestOf }),
      ...(maps.join() !== oldMaps.join() && {
        maps: maps.length === plan.maps.length ? null : maps,
      }),
    };
    onDone(Object.keys(changes).length > 0 ? { kind: 'round', round: round.id, ...changes } : null);
  };

  return (
    <Stack component="form" gap="sm" onSubmit={submit}>
      <TextInput
        label="Round name"
        maxLength={60}
        value={name}
        error={errors.name}
        data-autofocus
        onFocus={(event) => event.currentTarget.select()}
        onChange={(event) => setName(event.currentTarget.value)}
      />
      <NumberInput
        label={lengthLabels[contest.kind]}
        min={1}
        max={limits.bestOf}
        allowDecimal={false}
        allowNegative={false}
        value={length}
        error={errors.length}
        onChange={setLength}
      />
      {plan.maps.length > 0 && (
        <Checkbox.Group label="Maps" value={ticked} error={errors.maps} onChange={setTicked}>
          <Stack gap={6} p={4} mah="11rem" style={{ overflow: 'auto' }}>
            {plan.maps.map((map, position) => (
              <Checkbox key={position} size="xs" value={String(position)} label={map.name} />
            ))}
          </Stack>
        </Checkbox.Group>
      )}
      <Group justify="end" gap="xs">
        <Button variant="default" size="xs" onClick={() => onDone(null)}>
          Cancel
        </Button>
        <Button type="submit" size="xs">
          Apply
        </Button>
      </Group>
    </Stack>
  );
}
