import { Button, Group, Progress, Text } from '@mantine/core';
import type { GradingReport } from '@shared/ipc/grading';
import { describeDuration } from '@shared/tournament/diagram/duration';
import { counted } from '@shared/words';
import { IconPlayerPlayFilled, IconPlayerStopFilled } from '@tabler/icons-react';
import { useJob } from '@renderer/api/jobs';
import { RefereeFailureNotice } from '@renderer/parts/playing/RefereeFailureNotice';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { useRun } from './queries';

/** How far the play has got, for as long as any is left. */
export function RunBar({ report: { id, grading, progress } }: { readonly report: GradingReport }) {
  const { runner, cancel, isCancelling } = useJob({ kind: 'grading', id });
  const run = useRun(id);
  const { stage, played, total, remainingMs } = progress;
  if (stage === 'finished') return null;

  const title = stage === 'reference' ? `Against ${grading.reference.name}` : 'The tournament';
  const count = `${played.toLocaleString('en')} of ${counted(total, 'match', 'matches')}`;
  return (
    <>
      <RefereeFailureNotice job={{ kind: 'grading', id }} onResume={() => run.mutate(null)} />
      <Group
        component="section"
        aria-label="Progress"
        className="panel"
        px="md"
        py="xs"
        wrap="nowrap"
      >
        <Text size="sm" fw={650} maw="14rem" truncate>
          {title}
        </Text>
        <Progress
          aria-label="Matches played"
          flex={1}
          value={(100 * played) / total}
          striped={runner !== 'nobody'}
        />
        <Text size="sm" c="dimmed">
          {count} · {describeDuration(remainingMs)} to go
        </Text>
        {runner === 'here' ? (
          <Button
            size="xs"
            variant="default"
            leftSection={<IconPlayerStopFilled size={14} />}
            loading={isCancelling}
            onClick={cancel}
          >
            Stop
          </Button>
        ) : (
          <GuardedButton
            size="xs"
            leftSection={<IconPlayerPlayFilled size={14} />}
            objection={runner === 'elsewhere' ? 'This grading is running in a terminal.' : null}
            onClick={() => run.mutate(null)}
          >
            {played > 0 ? 'Resume' : 'Start'}
          </GuardedButton>
        )}
      </Group>
    </>
  );
}
