import { Alert, Code, Text } from '@mantine/core';
import type { Fault } from '@shared/grading/grading';
import { IconAlertTriangle } from '@tabler/icons-react';

const faultTitles: Record<Fault['kind'], string> = {
  unreadable: 'This submission could not be read as a bot',
  build: 'This submission did not build',
  'no-runtime':
    'This computer cannot run this submission yet. Install its language, then choose Redo.',
};

export function FaultNotice({ fault, origin }: { readonly fault: Fault; readonly origin: string }) {
  return (
    <Alert
      variant="default"
      icon={<IconAlertTriangle color="var(--live)" />}
      flex="none"
      p="sm"
      styles={{ body: { minWidth: 0 } }}
      title={faultTitles[fault.kind]}
    >
      <Text size="sm">{fault.reason}</Text>
      {(fault.output || fault.kind === 'unreadable') && (
        <Code block mt="xs" mah="7rem" tabIndex={0}>
          {fault.output || origin}
        </Code>
      )}
    </Alert>
  );
}
