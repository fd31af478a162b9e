import { Text } from '@mantine/core';
import { useStorageProblem } from '@renderer/api/jobs';
import { LiveMark } from '@renderer/ui/LiveMark';

/** Marks work that has been started. It is live unless nothing can be saved. */
export function PlayMark({ label = 'Live' }: { readonly label?: string }) {
  if (useStorageProblem() === null) return <LiveMark label={label} />;
  return (
    <Text span flex="none" className="eyebrow" fz="0.72rem" fw={800} c="var(--accent)">
      Waiting for the disk
    </Text>
  );
}
