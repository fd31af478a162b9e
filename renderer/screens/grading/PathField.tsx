import { Button, CloseButton, Group, TextInput } from '@mantine/core';
import { pickPath } from './queries';

type Picker = readonly [label: string, kind: Parameters<typeof pickPath>[0]];

interface PathFieldProps {
  readonly label: string;
  readonly placeholder: string;
  readonly pickers: readonly Picker[];
  readonly path: string;
  readonly onChange: (path: string) => void;
}

export function PathField({ label, placeholder, pickers, path, onChange }: PathFieldProps) {
  return (
    <Group align="end" gap="xs" wrap="nowrap">
      <TextInput
        label={label}
        placeholder={placeholder}
        flex={1}
        value={path}
        rightSection={
          path && <CloseButton aria-label={`Clear: ${label}`} onClick={() => onChange('')} />
        }
        onChange={(event) => onChange(event.currentTarget.value)}
      />
      {pickers.map(([text, kind]) => (
        <Button
          key={kind}
          variant="default"
          aria-label={`${label}: ${text}`}
          onClick={() => void pickPath(kind).then((picked) => picked && onChange(picked))}
        >
          {text}
        </Button>
      ))}
    </Group>
  );
}
