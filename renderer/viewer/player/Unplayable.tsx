import { Button } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { EmptyState } from '@renderer/ui/EmptyState';

interface UnplayableProps {
  readonly title: string;
  readonly error: Error;
  readonly onBack: () => void;
}

/** Stands in for a replay that was refused. */
export function Unplayable({ title, error, onBack }: UnplayableProps) {
  return (
    <EmptyState icon={IconAlertTriangle} title={title} text={error.message}>
      <Button variant="default" onClick={onBack}>
        Go back
      </Button>
    </EmptyState>
  );
}
