import { Button, Checkbox, Group, NumberInput, Stack, Text, TextInput } from '@mantine/core';
import { limits } from '@shared/limits';
import { roundEditsFor } from '@shared/tournament/edits/apply-edit';
import type { Requested } from '@shared/tournament/edits/edit';
import { objectionToLayoutEdit } from '@shared/tournament/edits/layout-edits';
import type { Plan, Round } from '@shared/tournament/plan';
import { keptPositions, positionsOf } from '@shared/tournament/round-maps';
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
  const oldMaps = positionsOf(plan, round);
  const wasKeeping = round.keepsMaps ?? false;
  const [name, setName] = useState(round.name);
  const [length, setLength] = useState<number | string>(oldLength);
  const [ticked, setTicked] = useState(oldMaps.map(String));
  const [keepsMaps, setKeepsMaps] = useState(wasKeeping);

  const keptElsewhere = wasKeeping ? [] : keptPositions(plan);
  const [bestOf, maps] = [Number(length), ticked.map(Number)];
  const isWholePool = !keepsMaps && maps.length + keptElsewhere.length === plan.maps.length;
  const changes = {
    ...(name.trim() !== round.name && { name: name.trim() }),
    ...(bestOf !== oldLength && { bestOf }),
    ...((maps.join() !== oldMaps.join() || (keepsMaps && !wasKeeping)) && {
      maps: isWholePool ? null : maps,
    }),
    ...(keepsMaps !== wasKeeping && { keepsMaps }),
  };
  const edit = { kind: 'round', round: round.id, ...changes } as const;
  const reached = roundEditsFor(plan, edit).map((change) => change.round);
  const reset = plan.rounds.find(({ id }) => id !== round.id && reached.includes(id));

  const mapsError = () => {
    if (plan.maps.length > 0 && maps.length === 0) return 'Choose at least one map.';
    if (keepsMaps && maps.length + keptElsewhere.length === plan.maps.length)
      return 'Tick only the maps to keep. The other rounds use the rest.';
    return ('maps' in changes || 'keepsMaps' in changes) && objectionToLayoutEdit(plan, edit);
  };
  const errors = {
    name: name.trim() === '' && 'A round needs a name.',
    length: !(bestOf >= 1 && bestOf <= limits.bestOf) && `Choose 1 to ${limits.bestOf}.`,
    maps: mapsError(),
  };
  const submit = (event: SyntheticEvent) => {
    event.preventDefault();
    if (!Object.values(errors).some(Boolean)) onDone(Object.keys(changes).length > 0 ? edit : null);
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
              <Checkbox
                key={position}
                size="xs"
                value={String(position)}
                label={map.name}
                disabled={keptElsewhere.includes(position)}
                description={keptElsewhere.includes(position) && 'Kept for another round'}
              />
            ))}
          </Stack>
        </Checkbox.Group>
      )}
      {plan.maps.length > 1 && plan.rounds.length > 1 && (
        <Checkbox
          size="xs"
          px={4}
          label="Keep these maps for this round alone"
          checked={keepsMaps}
          onChange={(event) => setKeepsMaps(event.currentTarget.checked)}
        />
      )}
      {reset && (
        <Text size="xs" c="dimmed">
          A change of length or maps also applies to {reset.name}.
        </Text>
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
