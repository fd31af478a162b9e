import { Button, Group, Modal, Stack } from '@mantine/core';
import type { Game } from '@shared/games/game';
import type { TournamentRequest } from '@shared/ipc/requests';
import { IconPlayerPlayFilled } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { call } from '../api/bridge';
import { ApproveButton } from '../approval/ApproveButton';
import { ObstacleList, versionsToApprove } from '../approval/ObstacleList';
import { GuardedButton } from '../components/GuardedButton';
import { showSection } from '../navigation/routes';
import { useRunTournament } from '../tournaments/use-run-tournament';
import { lineUpObjection } from './draft';

interface StartButtonProps {
  readonly game: Game;
  readonly request: TournamentRequest;
  readonly objection: string | null;
}

/** Starts the tournament, unless some entrants cannot play: then it offers to leave them out. */
export function StartButton({ game, request, objection }: StartButtonProps) {
  const run = useRunTournament();
  const start = useMutation({
    async mutationFn(entryIds: number[]) {
      const obstacles = await call('checkTournament', { ...request, entryIds });
      if (obstacles.length === 0) run(await call('createTournament', { ...request, entryIds }));
      return obstacles;
    },
  });
  const obstacles = start.data ?? [];
  const unapproved = versionsToApprove(obstacles);
  const keptOut = new Set(obstacles.flatMap(({ entries }) => entries.map(({ id }) => id)));
  const rest = (start.variables ?? []).filter((id) => !keptOut.has(id));

  return (
    <>
      <GuardedButton
        objection={objection}
        loading={start.isPending}
        leftSection={<IconPlayerPlayFilled size={16} />}
        onClick={() => start.mutate(request.entryIds)}
      >
        Start tournament
      </GuardedButton>
      {obstacles.length > 0 && (
        <Modal opened size="lg" title={<b>Some entries cannot play</b>} onClose={start.reset}>
          <Stack>
            <ObstacleList obstacles={obstacles} />
            <Group justify="end" gap="sm">
              <Button variant="default" onClick={() => showSection('settings')}>
                Open Settings
              </Button>
              <GuardedButton
                objection={lineUpObjection(game, request.format, rest.length)}
                onClick={() => start.mutate(rest)}
              >
                Start without them
              </GuardedButton>
              {unapproved.length > 0 && (
                <ApproveButton
                  versionIds={unapproved}
                  onApproved={() => start.mutate(request.entryIds)}
                >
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
