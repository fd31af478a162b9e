import { Badge } from '@mantine/core';
import type { Status } from '@shared/records/result';

export const statusBadges: Record<Exclude<Status, 'ok'>, { label: string; color: string }> = {
  crash: { label: 'Crashed', color: 'red' },
  timeout: { label: 'Too slow', color: 'orange' },
  invalid: { label: 'Unreadable reply', color: 'grape' },
};

/** What went wrong for a bot. Nothing, when nothing did. */
export function StatusBadge({ status }: { readonly status: Status }) {
  if (status === 'ok') return null;
  const { label, color } = statusBadges[status];
  return (
    <Badge color={color} variant="light" size="sm" radius="sm" tt="none" flex="none">
      {label}
    </Badge>
  );
}
