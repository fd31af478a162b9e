import { Checkbox, Group, NumberInput, Select, Text } from '@mantine/core';
import { limits } from '@shared/limits';
import { type FormatOptions, maxSwissRounds } from '@shared/tournament/formats/format';
import { hasFullHeats } from '@shared/tournament/formats/full-heats';
import { groups, usualGroup } from '@shared/tournament/formats/groups';
import { findFormat, formatsFor } from '@shared/tournament/formats/registry';
import { usualSwissRounds } from '@shared/tournament/formats/swiss';
import { useState } from 'react';
import { Panel } from '@renderer/ui/Panel';
import { formatOf, type TournamentDraft } from './draft';
import type { Setup } from './preview';
import type { ChangeDraft } from './use-draft';

interface FormatPanelProps {
  readonly setup: Setup;
  readonly draft: TournamentDraft;
  readonly onChange: ChangeDraft;
}

export function FormatPanel({ setup, draft, onChange }: FormatPanelProps) {
  const { game, lineUp } = setup;
  const format = formatOf(game, draft);
  const { options } = draft;
  const isGroups = format === groups;
  const heatSize = setup.options.heatSize ?? game.seats.max;
  const usual = isGroups
    ? usualGroup
    : { heatSize, advance: hasFullHeats(game, heatSize) ? undefined : 1 };

  const choose = (id: string) => {
    const spreadSeeds =
      draft.seeding === 'rating' && findFormat(id).choices.includes('spreadSeeds');
    // Rounds and options of one name mean other things in another format.
    onChange({ format: id, options: { bestOf: options.bestOf, spreadSeeds }, rounds: {} });
  };
  const count = (key: 'bestOf' | 'heatSize' | 'advance' | 'swissRounds', standard?: number) => ({
    value: options[key] ?? standard,
    isOptional: standard === undefined,
    onChange: (value: number | undefined) =>
      onChange({ options: { ...options, [key]: value } }, key),
  });
  const tick = (key: keyof FormatOptions, label: string) =>
    format.choices.some((choice) => choice === key) && (
      <Checkbox
        size="xs"
        label={label}
        checked={options[key] === true}
        onChange={(event) => onChange({ options: { ...options, [key]: event.target.checked } })}
      />
    );

  return (
    <Panel title="Format">
      <Select
        aria-label="Format"
        allowDeselect={false}
        maxDropdownHeight={400}
        data={formatsFor(game).map(({ id, name }) => ({ value: id, label: name }))}
        value={format.id}
        description={format.summary}
        inputWrapperOrder={['input', 'description']}
        onChange={(id) => id && id !== format.id && choose(id)}
      />
      <Group gap="xs" grow align="start">
        <Count
          label={format.id === 'leaderboard' ? 'Runs' : 'Best of'}
          max={limits.bestOf}
          {...count('bestOf', 1)}
        />
        {format.choices.includes('heatSize') && (
          <Count
            label={isGroups ? 'Group size' : 'Heat size'}
            min={isGroups ? 2 : Math.max(game.seats.min, 2)}
            max={isGroups ? limits.tournamentEntries : game.seats.max}
            {...count('heatSize', usual.heatSize)}
          />
        )}
        {format.choices.includes('advance') && (
          <Count
            label="Advancing"
            max={limits.tournamentEntries}
            {...count('advance', usual.advance)}
          />
        )}
        {format.choices.includes('swissRounds') && (
          <Count
            label="Swiss rounds"
            max={maxSwissRounds}
            {...count('swissRounds', usualSwissRounds(Math.max(lineUp.length, 2)))}
          />
        )}
      </Group>
      <Text size="xs" c="dimmed" mt={-6}>
        {format.bestOfMeaning}
      </Text>
      {tick('thirdPlace', 'Play for third place')}
      {tick('spreadSeeds', 'Keep the top seeds apart')}
    </Panel>
  );
}

interface CountProps {
  readonly label: string;
  readonly min?: number;
  readonly max: number;
  readonly value: number | undefined;
  /** Whether it may be left empty, for the format to choose. */
  readonly isOptional: boolean;
  readonly onChange: (value: number | undefined) => void;
}

/** Passes on only numbers in range. What is half typed stays in the field until it is left. */
function Count({ label, min = 1, max, value, isOptional, onChange }: CountProps) {
  const [unfinished, setUnfinished] = useState<number | string | null>(null);
  return (
    <NumberInput
      size="xs"
      {...{ label, min, max }}
      allowDecimal={false}
      allowNegative={false}
      clampBehavior="none"
      value={unfinished ?? value ?? ''}
      placeholder={isOptional ? 'Automatic' : undefined}
      error={unfinished !== null && `${min} to ${max}`}
      onBlur={() => setUnfinished(null)}
      onChange={(typed) => {
        const isValid = Number(typed) >= min && Number(typed) <= max;
        const isLeftOut = isOptional && typed === '';
        setUnfinished(isValid || isLeftOut ? null : typed);
        if (isLeftOut) onChange(undefined);
        else if (isValid && Number(typed) !== value) onChange(Number(typed));
      }}
    />
  );
}
