import { Switch } from '@mantine/core';

interface ArchivedSwitchProps {
  readonly count: number;
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
}

/** Nothing, when nothing is archived. */
export function ArchivedSwitch({ count, isOn, onChange }: ArchivedSwitchProps) {
  if (count === 0) return null;
  return (
    <Switch
      label={`Show ${count} archived`}
      checked={isOn}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}
