import type { ComparisonRecord } from '@shared/ipc/lab';
import { useMutation, useQuery } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { seekApproval } from '@renderer/parts/approval/ApprovalDialog';

export function useLabActivity() {
  const { data } = useQuery({ queryKey: ['matches', 'lab'], queryFn: () => call('labActivity') });
  return data ?? { comparisons: [], ladders: [] };
}

export type Runner = 'here' | 'elsewhere' | 'nobody';

/** Who is playing a comparison. Another process does not tell us when it stops, so we keep asking. */
export function useComparisonRunner({ id, verdict }: ComparisonRecord): Runner {
  const isRunHere = useLabActivity().comparisons.includes(id);
  const isOpen = verdict === null && !isRunHere;
  const { data: isRunElsewhere } = useQuery({
    queryKey: ['elsewhere', 'comparison', id],
    queryFn: () => call('isComparisonRunElsewhere', { id }),
    enabled: isOpen,
    refetchInterval: 1000,
  });
  if (isRunHere) return 'here';
  return isOpen && isRunElsewhere ? 'elsewhere' : 'nobody';
}

export function useComparisons(game: string) {
  const queryFn = () => call('listComparisons', { game });
  return useQuery({ queryKey: ['matches', 'comparisons', game], queryFn });
}

export function useComparison(id: number) {
  const queryFn = () => call('getComparison', { id });
  return useQuery({ queryKey: ['matches', 'comparison', id], queryFn });
}

export function useLadder(game: string, isByVersion: boolean) {
  const queryFn = () => call('getLadder', { game, isByVersion });
  return useQuery({ queryKey: ['matches', 'ladder', game, isByVersion], queryFn });
}

export function useRunComparison() {
  return useMutation({
    async mutationFn({ id, versionIds }: { id: number; versionIds: number[] }) {
      if (await seekApproval(versionIds)) await call('runComparison', { id });
    },
  }).mutate;
}
