import { Alert, Button, Code, Group, Text } from '@mantine/core';
import type { StoredJob } from '@shared/records/jobs';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { takeMendedPack } from './mended-pack';

interface RefereeFailureNoticeProps {
  readonly job: StoredJob;
  readonly onResume: () => void;
}

/** Stays for as long as a pack's referee has stopped the work, and leads on to a mended pack. */
export function RefereeFailureNotice({ job, onResume }: RefereeFailureNoticeProps) {
  const { data: failure } = useQuery({
    queryKey: ['tournaments', 'referee-failure', job.kind, job.id],
    queryFn: () => call('getRefereeFailure', job),
  });
  const goOn = useMutation({
    meta: { failure: 'Could not use this pack' },
    async mutationFn(isChosen: boolean) {
      const [path] = isChosen ? await call('pickPaths', { kind: 'grading-folder' }) : [];
      if (isChosen && path === undefined) return;
      await takeMendedPack(job, path);
      onResume();
    },
  });
  if (!failure) return null;

  return (
    <Alert
      variant="default"
      icon={<IconAlertTriangle color="var(--live)" />}
      flex="none"
      p="sm"
      styles={{ body: { minWidth: 0 } }}
      title="Paused, because the game’s referee failed"
    >
      <Code block mah="7rem" tabIndex={0} style={{ whiteSpace: 'pre-wrap' }}>
        {failure.message}
      </Code>
      <Text size="sm" my="xs" style={{ overflowWrap: 'anywhere' }}>
        No bot is blamed, and every result is kept.{' '}
        {failure.path === null ? 'Add' : `Mend the pack in ${failure.path}, or add`} a mended
        version, and then continue.
      </Text>
      <Group gap="xs">
        <Button size="xs" loading={goOn.isPending} onClick={() => goOn.mutate(false)}>
          Continue
        </Button>
        <Button size="xs" variant="default" onClick={() => goOn.mutate(true)}>
          Choose the mended pack…
        </Button>
      </Group>
    </Alert>
  );
}
