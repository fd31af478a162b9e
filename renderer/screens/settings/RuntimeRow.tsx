import { Badge, Button, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { type RuntimeRecord, worthExplaining } from '@shared/records/runtimes';
import { IconAlertTriangleFilled, IconCircleCheckFilled } from '@tabler/icons-react';
import { useLanguageName, useSandboxes } from '@renderer/api/queries';
import { RuntimePathForm } from './RuntimePathForm';

export function RuntimeRow({ runtime }: { readonly runtime: RuntimeRecord }) {
  const languageName = useLanguageName();
  const { language, found, chosenPath, installHint } = runtime;
  const [isEditing, editing] = useDisclosure();
  const sandbox = useSandboxes([language]).data?.[0];
  const name = languageName(language);
  return (
    <Stack
      component="article"
      aria-label={name}
      gap="xs"
      p="sm"
      bg="var(--surface-raised)"
      bdrs="md"
    >
      <Group wrap="nowrap" gap="sm">
        {found ? (
          <IconCircleCheckFilled color="var(--good)" />
        ) : (
          <IconAlertTriangleFilled color="var(--live)" />
        )}
        <Text w="6.5rem" fw={700}>
          {name}
        </Text>
        <Stack gap={0} flex={1} style={{ overflowWrap: 'anywhere' }}>
          <Text size="sm" fw={600}>
            {found ? `Found: ${found.version}` : 'Not found'}
            {chosenPath !== null && ' · path set by hand'}
          </Text>
          <Text size="xs" c="dimmed" ff={found ? 'monospace' : undefined}>
            {found?.program ?? installHint}
          </Text>
          {sandbox?.weakness && <Text size="xs">{sandbox.weakness}</Text>}
          {worthExplaining(runtime).map(({ path, reason }) => (
            <Text key={path} size="xs" c="dimmed">
              Skipped {path}: {reason}
            </Text>
          ))}
        </Stack>
        {sandbox && (
          <Badge
            color={sandbox.weakness === null ? 'teal' : 'orange'}
            variant="light"
            radius="sm"
            tt="none"
          >
            {sandbox.weakness === null ? 'Sandboxed' : 'Not sandboxed'}
          </Badge>
        )}
        <Button variant="default" size="xs" aria-expanded={isEditing} onClick={editing.toggle}>
          Set path
        </Button>
      </Group>
      {isEditing && <RuntimePathForm runtime={runtime} onDone={editing.close} />}
    </Stack>
  );
}
