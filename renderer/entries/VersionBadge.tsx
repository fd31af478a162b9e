import { Badge } from '@mantine/core';
import type { VersionStatus } from '@shared/ipc/review';

const badges: Record<VersionStatus, { label: string; color: string }> = {
  'no-runtime': { label: 'Cannot run', color: 'red' },
  unapproved: { label: 'Needs approval', color: 'orange' },
  untried: { label: 'On trial…', color: 'gray' },
  ready: { label: 'Ready', color: 'teal' },
  failed: { label: 'Failed its trial', color: 'red' },
};

export function VersionBadge({ status }: { readonly status: VersionStatus }) {
  const { label, color } = badges[status];
  return (
    <Badge component="span" color={color} variant="light" size="sm" radius="sm" tt="none">
      {label}
    </Badge>
  );
}
