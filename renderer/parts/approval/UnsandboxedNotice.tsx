import { Group, Stack, Text } from '@mantine/core';
import type { Language } from '@shared/languages';
import { describeWeaknesses } from '@shared/records/runtimes';
import { IconShieldOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useLanguageName, useSandboxes } from '@renderer/api/queries';
import { unsandboxedRisk } from './ObstacleList';

interface UnsandboxedNoticeProps {
  readonly languages: readonly Language[];
  readonly children?: ReactNode;
}

/** Nothing, when all of these languages are sandboxed. */
export function UnsandboxedNotice({ languages, children }: UnsandboxedNoticeProps) {
  const weaknesses = describeWeaknesses(useSandboxes(languages).data ?? [], useLanguageName());
  if (weaknesses.length === 0) return null;
  return (
    <Group component="section" className="panel" aria-label="Not sandboxed" p="sm" wrap="nowrap">
      <IconShieldOff size={28} color="var(--live)" />
      <Stack gap={0} flex={1} style={{ overflowWrap: 'anywhere', whiteSpace: 'pre-line' }}>
        {weaknesses.map((weakness) => (
          <Text key={weakness} size="sm" fw={650}>
            {weakness}
          </Text>
        ))}
        <Text size="sm" c="dimmed">
          {unsandboxedRisk}
        </Text>
      </Stack>
      {children}
    </Group>
  );
}
