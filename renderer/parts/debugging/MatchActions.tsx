import { Button, Modal } from '@mantine/core';
import type { Game } from '@shared/games/game';
import { IconDownload, IconRepeat } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { call } from '@renderer/api/bridge';
import { gameOf } from '@renderer/api/games';
import { useJob } from '@renderer/api/jobs';
import { openRoute } from '@renderer/navigation/routes';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { seekApproval } from '../approval/ApprovalDialog';
import { announceSaved } from '../files/announce-saved';
import { MatchProgress } from '../playing/MatchProgress';
import { notInLibrary } from './objections';

/** `matchId` is null for a replay that is not in the library. */
export function MatchActions({ matchId }: { readonly matchId: number | null }) {
  const [game, setGame] = useState<Game | null>(null);
  const job = { kind: 'match', id: useId() } as const;
  const { cancel } = useJob(job, { endsWithComponent: true });
  const rematch = useMutation({
    meta: { failure: 'Could not play the rematch' },
    async mutationFn(id: number) {
      const request = await call('planRematch', { id });
      if (!(await seekApproval(request.versionIds))) return null;
      setGame(gameOf(request.game));
      return call('playMatch', { ...request, jobId: job.id }).finally(() => setGame(null));
    },
  });
  const save = useMutation({
    meta: { failure: 'Could not export the replay' },
    mutationFn: (id: number) => call('exportReplay', { id }),
    onSuccess: (path) => path !== null && announceSaved(path),
  });
  const watch = (id: number | null) => id !== null && openRoute({ screen: 'replay', matchId: id });

  return (
    <>
      <GuardedButton
        variant="default"
        leftSection={<IconRepeat size={18} />}
        objection={matchId === null ? notInLibrary : null}
        loading={rematch.isPending}
        onClick={() => matchId !== null && rematch.mutate(matchId, { onSuccess: watch })}
      >
        Rematch
      </GuardedButton>
      {matchId !== null && (
        <Button
          variant="default"
          leftSection={<IconDownload size={18} />}
          onClick={() => save.mutate(matchId)}
        >
          Export
        </Button>
      )}
      {game && (
        <Modal
          opened
          size="lg"
          title="The same map and seed, with each bot’s current version"
          onClose={cancel}
        >
          <MatchProgress game={game} job={job} />
        </Modal>
      )}
    </>
  );
}
