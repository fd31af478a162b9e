import { Alert, Text } from '@mantine/core';
import type { Obstacle } from '@shared/records/entries';
import { listed } from '@shared/words';
import { IconAlertTriangle } from '@tabler/icons-react';

export const unsandboxedRisk =
  'Without a sandbox, a program can read your files and use the network. Approve only code that you have read or trust.';

/** What would have to be approved to remove these obstacles, or null if nothing would. */
export function approvalFor(obstacles: readonly Obstacle[]) {
  const versionIds = obstacles.flatMap((obstacle) => obstacle.versionsToApprove ?? []);
  const packHash = obstacles.find(({ packToApprove }) => packToApprove)?.packToApprove?.hash;
  return versionIds.length > 0 || packHash ? { versionIds, packHash } : null;
}

export function ObstacleList({ obstacles }: { readonly obstacles: readonly Obstacle[] }) {
  return (
    <>
      {obstacles.map(({ message, entries, packToApprove }) => (
        <Alert
          key={message}
          variant="default"
          icon={<IconAlertTriangle color="var(--live)" />}
          title={packToApprove?.name ?? listed(entries.map(({ name }) => name))}
        >
          <Text size="sm">{message}</Text>
        </Alert>
      ))}
      {approvalFor(obstacles) && <Text size="sm">{unsandboxedRisk}</Text>}
    </>
  );
}
