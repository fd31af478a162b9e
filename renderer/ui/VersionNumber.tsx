import { Text } from '@mantine/core';

/** Which version of a bot played, to set beside its name. */
export function VersionNumber({ number }: { readonly number: number }) {
  return (
    <Text span size="xs" c="dimmed" flex="none" title={`Version ${number}`}>
      v{number}
    </Text>
  );
}
