import { Alert, Text } from '@mantine/core';
import type { Obstacle } from '@shared/records/entries';
import { listed } from '@shared/words';
import { IconAlertTriangle } from '@tabler/icons-react';

export const unsandboxedRisk =
  'Without a sandbox, a bot can read your files and use the network. Approve only code that you have read or trust.';

export function versionsToApprove(obstacles: readonly Obstacle[]): number[] {
  return obstacles.flatMap((obstacle) => obstacle.versionsToApprove ?? []);
}

export function ObstacleList({ obstacles }: { readonly obstacles: readonly Obstacle[] }) {
  return (
    <>
      {obstacles.map(({ message, entries }) => (
        <Alert
          key={message}
          variant="default"
          icon={<IconAlertTriangle color="var(--live)" />}
          title={listed(entries.map(({ name }) => name))}
        >
          <Text size="sm">{message}</Text>
        </Alert>
      ))}
      {versionsToApprove(obstacles).length > 0 && <Text size="sm">{unsandboxedRisk}</Text>}
    </>
  );
}
