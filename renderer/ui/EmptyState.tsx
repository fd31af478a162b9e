import { Group, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface EmptyStateProps {
  readonly icon: Icon;
  readonly title: string;
  readonly text: string;
  /** The next steps, unless they are already on the screen. */
  readonly children?: ReactNode;
}

export function EmptyState({ icon: Symbol, title, text, children }: EmptyStateProps) {
  return (
    <Stack align="center" justify="center" gap="sm" h="100%" p="xl" ta="center">
      <ThemeIcon size={72} radius="xl" bg="var(--accent-wash)" c="var(--accent)">
        <Symbol size={38} stroke={1.5} />
      </ThemeIcon>
      <Title order={2}>{title}</Title>
      <Text c="dimmed" maw="32rem">
        {text}
      </Text>
      <Group justify="center" gap="sm" mt="sm">
        {children}
      </Group>
    </Stack>
  );
}
