import { Badge, Button, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { AddedLanguage } from '@shared/languages';
import { type RuntimeRecord, worthExplaining } from '@shared/records/runtimes';
import { IconAlertTriangleFilled, IconCircleCheckFilled } from '@tabler/icons-react';
import { useLanguageName, useSandboxes } from '@renderer/api/queries';
import { AddedLanguageActions } from './AddedLanguageActions';
import { RuntimePathForm } from './RuntimePathForm';

interface RuntimeRowProps {
  readonly runtime: RuntimeRecord;
  /** Absent for a language that comes with Ringside. */
  readonly added: AddedLanguage | undefined;
}

export function RuntimeRow({ runtime, added }: RuntimeRowProps) {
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
        <Text w="6.5rem" fw={700} style={{ overflowWrap: 'anywhere' }}>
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
          {added && (
            <Text size="xs" c="dimmed" ff="monospace" style={{ whiteSpace: 'pre-line' }}>
              {[added.extensions.join(' '), added.build, added.run].filter(Boolean).join('\n')}
            </Text>
          )}
          {worthExplaining(runtime).map(({ path, reason }) => (
            <Text key={path} size="xs" c="dimmed">
              {added ? reason : `Skipped ${path}: ${reason}`}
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
        {added ? (
          <AddedLanguageActions language={added} />
        ) : (
          <Button variant="default" size="xs" aria-expanded={isEditing} onClick={editing.toggle}>
            Set path
          </Button>
        )}
      </Group>
      {isEditing && <RuntimePathForm runtime={runtime} onDone={editing.close} />}
    </Stack>
  );
}
