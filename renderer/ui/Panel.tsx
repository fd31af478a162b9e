import { Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';

interface PanelProps {
  readonly title: string;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** A titled part of a screen. */
export function Panel({ title, actions, children }: PanelProps) {
  return (
    <Stack component="section" className="panel" aria-label={title} gap="sm" p="md" miw={0}>
      <Group justify="space-between" gap="xs">
        <h2 className="eyebrow">{title}</h2>
        <Group gap="xs">{actions}</Group>
      </Group>
      {children}
    </Stack>
  );
}
