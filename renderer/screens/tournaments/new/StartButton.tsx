import { Button, Group, Modal, Stack } from '@mantine/core';
import type { TournamentRequest } from '@shared/ipc/requests';
import { IconPlayerPlayFilled, IconPresentation } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { showSection } from '@renderer/navigation/routes';
import { ApproveButton } from '@renderer/parts/approval/ApproveButton';
import { approvalFor, ObstacleList } from '@renderer/parts/approval/ObstacleList';
import { useRunTournament } from '@renderer/parts/playing/use-run-tournament';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { useOpenShow } from '@renderer/parts/playing/open-show';

interface Start {
  readonly request: TournamentRequest;
  readonly objection: string | null;
}

interface StartButtonProps extends Start {
  /** The same tournament, drawn again without these entries. */
  readonly without: (entryIds: ReadonlySet<number>) => Start;
  /** Goes straight to the projector, so that the organiser sees no result before the room. */
  readonly isShow?: boolean;
}

/** Starts the tournament, unless some entrants cannot play: then it offers to leave them out. */
export function StartButton({ request, objection, without, isShow = false }: StartButtonProps) {
  const runTournament = useRunTournament();
  const openShow = useOpenShow();
  const run = isShow ? openShow : runTournament;
  const start = useMutation({
    meta: { failure: 'Could not start the tournament' },
    async mutationFn(wanted: TournamentRequest) {
      const obstacles = await call('checkTournament', wanted);
      if (obstacles.length === 0) run(await call('createTournament', wanted));
      return obstacles;
    },
  });
  const obstacles = start.data ?? [];
  const approval = approvalFor(obstacles);
  const keptOut = new Set(obstacles.flatMap(({ entries }) => entries.map(({ id }) => id)));
  const rest = obstacles.length > 0 ? without(keptOut) : null;

  return (
    <>
      <GuardedButton
        objection={objection}
        loading={start.isPending}
        variant={isShow ? 'default' : 'filled'}
        leftSection={isShow ? <IconPresentation size={18} /> : <IconPlayerPlayFilled size={16} />}
        onClick={() => start.mutate(request)}
      >
        {isShow ? 'Present' : 'Start tournament'}
      </GuardedButton>
      {rest && (
        <Modal opened size="lg" title="Some entries cannot play" onClose={start.reset}>
          <Stack>
            <ObstacleList obstacles={obstacles} />
            <Group justify="end" gap="sm">
              <Button variant="default" onClick={() => showSection('settings')}>
                Open Settings
              </Button>
              <GuardedButton objection={rest.objection} onClick={() => start.mutate(rest.request)}>
                Start without them
              </GuardedButton>
              {approval && (
                <ApproveButton {...approval} onApproved={() => start.mutate(request)}>
                  Approve and start
                </ApproveButton>
              )}
            </Group>
          </Stack>
        </Modal>
      )}
    </>
  );
}
