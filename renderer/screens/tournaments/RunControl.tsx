import { Button, Group, Tooltip } from '@mantine/core';
import { IconPlayerPauseFilled, IconPlayerPlayFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useRunTournament, useStopTournament } from '@renderer/parts/playing/use-run-tournament';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { LiveMark } from '@renderer/ui/LiveMark';

interface RunControlProps {
  readonly id: number;
  readonly isUnstarted?: boolean;
  /** Other ways to go on, offered while it is paused. */
  readonly children?: ReactNode;
}

/** Pause, Cancel or Resume, for a tournament that has no champion yet. */
export function RunControl({ id, isUnstarted = false, children }: RunControlProps) {
  const run = useRunTournament();
  const { isRunning, isRunElsewhere, pause, cancel, isPausing } = useStopTournament(id);
  if (isRunElsewhere) return <LiveMark label="Running in a terminal" />;
  // One button for both states, so that the keyboard's focus stays on it.
  return (
    <Group wrap="nowrap" gap="xs">
      <GuardedButton
        variant={isRunning ? 'default' : 'filled'}
        objection={isPausing ? 'The running matches are finishing.' : null}
        leftSection={
          isRunning ? <IconPlayerPauseFilled size={16} /> : <IconPlayerPlayFilled size={16} />
        }
        onClick={() => (isRunning ? void pause() : run(id))}
      >
        {isPausing ? 'Pausing…' : isRunning ? 'Pause' : isUnstarted ? 'Start' : 'Resume'}
      </GuardedButton>
      {isRunning ? (
        <Tooltip label="Stop now. The running matches will start again when you resume.">
          <Button variant="default" onClick={cancel}>
            Cancel
          </Button>
        </Tooltip>
      ) : (
        children
      )}
    </Group>
  );
}
