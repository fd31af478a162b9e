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
  /** The unsaved work that was checked. */
  readonly draftId: string;
  /** As it was when the check began. */
  readonly map: TestPlay['map'];
  readonly matchesPlanned: number;
  readonly report: BalanceReport;
}

/** Outside the screen, as a check goes on during a test play. */
const useChecks = createDraft<{
  /** The latest first. */
  readonly findings: readonly Finding[];
  readonly started: Pick<Finding, 'draftId' | 'map'> | null;
}>({ findings: [], started: null });

export function useBalanceCheck(game: Game, draftId: string, text: string, onFinding: () => void) {
  const [{ findings, started }, change] = useChecks(game);
  /** The work that was checked, however it has changed, or the same drawing opened again. */
  const isHere = (check: Pick<Finding, 'draftId' | 'map'>) =>
    check.draftId === draftId || check.map.text === text;
  const check = useMutation({
    meta: { failure: 'Could not check the map’s balance' },
    async mutationFn({ starts, ...request }: BalanceCheck & { readonly starts: number }) {
      if (!(await seekApproval(request.versionIds))) return;
      const subject = { draftId, map: request.map };
      change({ started: subject });
      const report = await call('checkBalance', request);
      if (!report) return;
      const finding = { ...subject, matchesPlanned: request.seeds * starts, report };
      change({ findings: [finding, ...findings] });
      onFinding();
    },
  });
  return {
    finding: findings.find(({ map }) => map.text === text) ?? findings.find(isHere),
    /** The name of the map that the latest check was started on, unless it is this one. */
    otherMap: started && !isHere(started) ? started.map.name : null,
    isPending: check.isPending,
    start: check.mutate,
  };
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
