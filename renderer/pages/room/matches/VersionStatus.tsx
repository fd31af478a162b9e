import { Code, Stack, Text, ThemeIcon } from '@mantine/core';
import type { OwnVersion } from '@shared/room/api';
import { IconCheck, IconHourglass, IconPlayerSkipForward, IconX } from '@tabler/icons-react';

/** The words follow "Version 2". */
const statuses = {
  waiting: { words: 'is being tried', icon: IconHourglass, color: 'gray' },
  'needs-approval': { words: 'is waiting for approval', icon: IconHourglass, color: 'orange' },
  ready: { words: 'works', icon: IconCheck, color: 'teal' },
  failed: { words: 'failed', icon: IconX, color: 'red' },
  replaced: { words: 'was skipped', icon: IconPlayerSkipForward, color: 'gray' },
};

export function statusOf({ status, isReplaced }: OwnVersion) {
  return statuses[isReplaced ? 'replaced' : status];
}

export function StatusIcon({ version }: { readonly version: OwnVersion }) {
  const { icon: Symbol, color } = statusOf(version);
  return (
    <ThemeIcon variant="light" color={color} size={34} radius="xl" aria-hidden>
      <Symbol size={20} stroke={2.5} />
    </ThemeIcon>
  );
}

export function Problem({ version: { problem, fix } }: { readonly version: OwnVersion }) {
  const [reason, ...output] = problem?.split('\n') ?? [];
  return (
    <Stack gap="xs" style={{ overflowWrap: 'anywhere' }}>
      <Text fw={650}>{reason}</Text>
      {output.length > 0 && (
        <Code block bg="var(--surface-page)" mah="50vh" tabIndex={0}>
          {output.join('\n')}
        </Code>
      )}
      {fix && (
        <Text size="sm">
          <b>Likely fix.</b> {fix}
        </Text>
      )}
    </Stack>
  );
}
