import { Group, Kbd, Text } from '@mantine/core';
import type { KeyHelp } from './shortcut';

interface ShortcutListProps {
  readonly shortcuts: readonly KeyHelp[];
  readonly columns?: number;
}

export function ShortcutList({ shortcuts, columns }: ShortcutListProps) {
  return (
    <div style={{ columnCount: columns, columnGap: 'var(--mantine-spacing-xl)' }}>
      {shortcuts.map(({ label, keys }) => (
        <Group key={label} gap={4} py={2} wrap="nowrap" style={{ breakInside: 'avoid' }}>
          <Text size="sm" flex={1} pr="sm">
            {label}
          </Text>
          {keys.map((key) => (
            <Kbd key={key}>{key}</Kbd>
          ))}
        </Group>
      ))}
    </div>
  );
}
