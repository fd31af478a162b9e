import type { MatchRequest } from '@shared/ipc/requests';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { useJob } from '@renderer/api/jobs';
import { currentRoute, openRoute } from '@renderer/navigation/routes';
import { seekApproval } from '@renderer/parts/approval/ApprovalDialog';
import { showQuickMatchOver } from '@renderer/parts/playing/job-notices';

/** Always the same key, so that the match can still be cancelled after leaving and coming back. */
export const quickMatchJob = { kind: 'match', id: 'quick' } as const;

export function useQuickMatch() {
  const { isRunning } = useJob(quickMatchJob);
  const play = useMutation({
    meta: { failure: 'Could not play the match' },
    async mutationFn(request: MatchRequest) {
      if (!(await seekApproval(request.versionIds))) return;
      const matchId = await call('playMatch', { ...request, jobId: quickMatchJob.id });
      if (matchId === null) return;
      if (currentRoute().screen === 'quick-match') openRoute({ screen: 'replay', matchId });
      else showQuickMatchOver();
    },
  });
  return { isRunning, isPending: play.isPending, play: play.mutate };
}
