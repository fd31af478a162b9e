import { notifications } from '@mantine/notifications';
import type { MatchRequest } from '@shared/ipc/requests';
import { useMutation } from '@tanstack/react-query';
import { create } from 'zustand';
import { call } from '@renderer/api/bridge';
import { currentRoute, openRoute } from '@renderer/navigation/routes';
import { seekApproval } from '@renderer/parts/approval/ApprovalDialog';

/** Outside the screen, so that the match can still be cancelled after leaving and coming back. */
const useJob = create<{ readonly jobId: string | null }>(() => ({ jobId: null }));

export function useQuickMatch() {
  const { jobId } = useJob();
  const play = useMutation({
    async mutationFn(request: MatchRequest) {
      if (!(await seekApproval(request.versionIds))) return null;
      const job = { jobId: crypto.randomUUID() };
      useJob.setState(job);
      return call('playMatch', { ...request, ...job });
    },
    onSuccess(matchId) {
      if (matchId === null) return;
      if (currentRoute().screen === 'quick-match') openRoute({ screen: 'replay', matchId });
      else notifications.show({ message: 'The quick match is over. Its replay is in Matches.' });
    },
    onSettled: () => useJob.setState({ jobId: null }),
  });
  const cancel = useMutation({ mutationFn: (id: string) => call('cancelJob', { jobId: id }) });
  return { jobId, isPending: play.isPending, play: play.mutate, cancel: cancel.mutate };
}
