import type { ComparisonRecord } from '@shared/ipc/lab';
import { versionIdsOf } from '@shared/lab/plan';
import { useMutation, useQuery } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { seekApproval } from '@renderer/parts/approval/ApprovalDialog';
import { takeMendedPack } from '@renderer/parts/playing/mended-pack';

export function useComparisons(game: string) {
  const queryFn = () => call('listComparisons', { game });
  return useQuery({ queryKey: ['matches', 'comparisons', game], queryFn });
}

export function useComparison(id: number) {
  const queryFn = () => call('getComparison', { id });
  return useQuery({ queryKey: ['matches', 'comparison', id], queryFn });
}

export function useRunComparison() {
  return useMutation({
    meta: { failure: 'Could not run the comparison' },
    async mutationFn(id: number) {
      await takeMendedPack({ kind: 'comparison', id });
      const { plan } = await call('getComparison', { id });
      if (await seekApproval(versionIdsOf(plan), plan.game)) await call('runComparison', { id });
    },
  }).mutate;
}

/** Returns the function that adds blocks to a finished comparison, and plays them. */
export function usePlayMore({ id, plan }: ComparisonRecord) {
  const run = useRunComparison();
  const { mutate } = useMutation({
    meta: { failure: 'Could not add matches to the comparison' },
    mutationFn: (more: number) => call('extendComparison', { id, blocks: plan.blocks + more }),
  });
  // Only the last of several clicks gets this callback, so it is started once.
  return (more: number) => mutate(more, { onSuccess: () => run(id) });
}
