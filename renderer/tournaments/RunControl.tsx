import { Button, Group } from '@mantine/core';
import { IconPlayerPauseFilled, IconPlayerPlayFilled } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { call } from '../api/bridge';
import { useIsRunElsewhere, useIsRunning } from '../api/queries';
import { LiveMark } from '../components/LiveMark';
import { useRunTournament } from './use-run-tournament';

/** Pause or Resume, for a tournament that has no champion yet. */
export function RunControl({ id }: { readonly id: number }) {
  const isRunning = useIsRunning(id);
  const isRunElsewhere = useIsRunElsewhere(id);
  const run = useRunTournament();
  const pause = useMutation({ mutationFn: () => call('pauseTournament', { id }) });
  if (isRunElsewhere) return <span className="eyebrow">Running in a terminal</span>;
  // One button for both states, so that the keyboard's focus stays on it.
  return (
    <Group wrap="nowrap">
      {isRunning ? <LiveMark /> : <span className="eyebrow">Paused</span>}
      <Button
        variant={isRunning ? 'default' : 'filled'}
        leftSection={
          isRunning ? <IconPlayerPauseFilled size={16} /> : <IconPlayerPlayFilled size={16} />
        }
        onClick={() => (isRunning ? pause.mutate() : run(id))}
      >
        {isRunning ? 'Pause' : 'Resume'}
      </Button>
    </Group>
  );
}
