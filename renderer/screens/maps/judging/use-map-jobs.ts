import type { Game } from '@shared/games/game';
import type { BalanceCheck, TestPlay } from '@shared/ipc/map-judging';
import type { BalanceReport } from '@shared/maps/balance';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { useJob } from '@renderer/api/jobs';
import { currentRoute, openRoute } from '@renderer/navigation/routes';
import { seekApproval } from '@renderer/parts/approval/ApprovalDialog';
import { createDraft } from '@renderer/parts/setup/drafts';

export interface Finding {
  /** As it was when the check began. */
  readonly map: TestPlay['map'];
  readonly matchesPlanned: number;
  readonly report: BalanceReport;
}

/** Outside the screen, as a check goes on during a test play. */
const useFinding = createDraft<{ readonly finding: Finding | null }>({ finding: null });

export function useBalanceCheck(game: Game, onFinding: () => void) {
  const [{ finding }, change] = useFinding(game);
  const check = useMutation({
    meta: { failure: 'Could not check the map’s balance' },
    async mutationFn({ starts, ...request }: BalanceCheck & { readonly starts: number }) {
      if (!(await seekApproval(request.versionIds))) return;
      const report = await call('checkBalance', request);
      if (!report) return;
      change({ finding: { map: request.map, matchesPlanned: request.seeds * starts, report } });
      onFinding();
    },
  });
  return { finding, isPending: check.isPending, start: check.mutate };
}

export function useTestPlay() {
  // Its replay is not kept, so there is no use in finishing for someone who has left.
  const { cancel } = useJob({ kind: 'test-play' }, { endsWithComponent: true });
  const play = useMutation({
    meta: { failure: 'Could not test the map' },
    async mutationFn(request: TestPlay) {
      const { screen } = currentRoute();
      if (!(await seekApproval(request.versionIds))) return;
      const replay = await call('testPlay', request);
      if (replay && currentRoute().screen === screen) openRoute({ screen: 'test-play', replay });
    },
  });
  return { isPending: play.isPending, start: play.mutate, cancel };
}
