import { Badge } from '@mantine/core';
import type { VersionStatus } from '@shared/records/entries';

const badges: Record<VersionStatus, { label: string; color: string }> = {
  'no-runtime': { label: 'Cannot run', color: 'red' },
  'no-referee': { label: 'Waiting for the referee', color: 'orange' },
  unapproved: { label: 'Needs approval', color: 'orange' },
  untried: { label: 'In its trial…', color: 'gray' },
  ready: { label: 'Ready', color: 'teal' },
  failed: { label: 'Failed its trial', color: 'red' },
};

/** A status is unknown while its language's runtime and sandbox are being tried out. */
const unknown = { label: 'Checking…', color: 'gray' };

export function VersionBadge({ status }: { readonly status: VersionStatus | undefined }) {
  const { label, color } = status ? badges[status] : unknown;
  return (
    <Badge component="span" color={color} variant="light" size="sm" radius="sm" tt="none">
      {label}
    </Badge>
  );
}
