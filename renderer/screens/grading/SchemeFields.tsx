import { Group, NativeSelect, NumberInput, Stack, Text } from '@mantine/core';
import {
  maxMark,
  objectionToScheme,
  outcomeNames,
  outcomes,
  type PassRule,
  type Scheme,
  schemeSchema,
} from '@shared/grading/scheme';

const passRules: readonly { label: string; rule: PassRule }[] = [
  { label: 'More wins than losses', rule: { kind: 'more-wins' } },
  { label: 'A share of the points (a draw is half)', rule: { kind: 'share', percent: 50 } },
  { label: 'A number of wins', rule: { kind: 'wins', count: 1 } },
];

export function objectionToFields(scheme: Scheme, contests: number): string | null {
  if (!schemeSchema.safeParse(scheme).success) return 'Fill in the pass rule and every band.';
  return objectionToScheme(scheme, contests);
}

interface SchemeFieldsProps {
  readonly scheme: Scheme;
  readonly onChange: (scheme: Scheme) => void;
}

export function SchemeFields({ scheme, onChange }: SchemeFieldsProps) {
  const { pass, bands } = scheme;
  const setPass = (rule: PassRule) => onChange({ bands, pass: rule });
  return (
    <Stack gap="xs">
      <Group align="end" gap="xs" wrap="nowrap">
        <NativeSelect
          label="To pass against the reference bot"
          flex={1}
          data={passRules.map(({ label, rule }) => ({ label, value: rule.kind }))}
          value={pass.kind}
          onChange={({ currentTarget }) =>
            setPass(passRules[currentTarget.selectedIndex]?.rule ?? pass)
          }
        />
        {pass.kind === 'share' && (
          <Figure
            label="Minimum share (%)"
            max={100}
            value={pass.percent}
            onChange={(percent) => setPass({ ...pass, percent })}
          />
        )}
        {pass.kind === 'wins' && (
          <Figure
            label="Minimum wins"
            value={pass.count}
            onChange={(count) => setPass({ ...pass, count })}
          />
        )}
      </Group>
      {outcomes.map((outcome) => {
        const [band, name] = [bands[outcome], outcomeNames[outcome]];
        const set = (end: 'min' | 'max') => (value: number) =>
          onChange({ pass, bands: { ...bands, [outcome]: { ...band, [end]: value } } });
        return (
          <Group key={outcome} gap="xs" wrap="nowrap">
            <Text size="sm" flex={1}>
              {name}
            </Text>
            <Figure label={`${name}, from`} value={band.min} onChange={set('min')} />
            <Text size="sm" c="dimmed">
              to
            </Text>
            <Figure label={`${name}, to`} value={band.max} onChange={set('max')} />
          </Group>
        );
      })}
    </Stack>
  );
}

interface FigureProps {
  readonly label: string;
  /** NaN while the field is empty. */
  readonly value: number;
  readonly max?: number;
  readonly onChange: (value: number) => void;
}

function Figure({ label, value, max = maxMark, onChange }: FigureProps) {
  return (
    <NumberInput
      aria-label={label}
      w="5rem"
      max={max}
      allowNegative={false}
      decimalScale={2}
      hideControls
      defaultValue={Number.isNaN(value) ? '' : value}
      error={Number.isNaN(value)}
      onChange={(typed) => onChange(typed === '' ? NaN : Number(typed))}
    />
  );
}
