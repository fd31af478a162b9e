import type { Game } from '@shared/games/game';
import type { BalanceCheck, TestPlay } from '@shared/ipc/map-judging';
import type { BalanceReport } from '@shared/maps/balance';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { call, cancelJob } from '@renderer/api/bridge';
import { currentRoute, openRoute } from '@renderer/navigation/routes';
import { seekApproval } from '@renderer/parts/approval/ApprovalDialog';
import { createDraft } from '@renderer/parts/setup/drafts';

export interface Finding {
  /** As it was when the check began. */
  readonly map: TestPlay['map'];
  readonly matchesPlanned: number;
  readonly report: BalanceReport;
}

/** Outside the screen, so that a check goes on during a test play, and can still be cancelled. */
const useBalanceState = createDraft<{
  readonly job: { readonly jobId: string; readonly matchesPlanned: number } | null;
  readonly finding: Finding | null;
}>({ job: null, finding: null });

export function useBalanceCheck(game: Game, onFinding: () => void) {
  const [{ job, finding }, change] = useBalanceState(game);
  const check = useMutation({
    async mutationFn({ starts, ...request }: BalanceCheck & { readonly starts: number }) {
      if (!(await seekApproval(request.versionIds))) return;
      const [jobId, matchesPlanned] = [crypto.randomUUID(), request.seeds * starts];
      change({ job: { jobId, matchesPlanned } });
      const report = await call('checkBalance', { ...request, jobId });
      if (!report) return;
      change({ finding: { map: request.map, matchesPlanned, report } });
      onFinding();
    },
    onSettled: () => change({ job: null }),
  });
  return { job, finding, isPending: check.isPending, start: check.mutate };
}

export function useTestPlay() {
  const [jobId] = useState(() => crypto.randomUUID());
  // Its replay is not kept, so there is no use in finishing for someone who has left.
  useEffect(() => () => cancelJob(jobId), [jobId]);
  const play = useMutation({
    async mutationFn(request: TestPlay) {
      const { screen } = currentRoute();
      if (!(await seekApproval(request.versionIds))) return;
      const replay = await call('testPlay', { ...request, jobId });
      if (replay && currentRoute().screen === screen) openRoute({ screen: 'test-play', replay });
    },
  });
  return { isPending: play.isPending, start: play.mutate, cancel: () => cancelJob(jobId) };
}
