import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Avatar } from './Avatar';

interface CompetitorProps {
  readonly entry: { readonly name: string; readonly author: string };
  /** Shown in place of its name. */
  readonly label?: string;
  readonly size?: number;
  /** A second, quieter line. */
  readonly detail?: ReactNode;
}

/** An avatar and a name, cut short to fit the row that it is in. */
export function Competitor({
  entry: { name, author },
  label = name,
  size = 28,
  detail,
}: CompetitorProps) {
  return (
    <Group gap={size / 3} wrap="nowrap" flex={1} miw={0}>
      <Avatar name={name} author={author} size={size} />
      <div style={{ minWidth: 0 }}>
        <Text size={size >= 40 ? 'md' : 'sm'} fw={650} lh={1.3} title={label} truncate>
          <bdi>{label}</bdi>
        </Text>
        {detail && (
          <Text component="div" size="xs" c="dimmed" lineClamp={3}>
            {detail}
          </Text>
        )}
      </div>
    </Group>
  );
}
