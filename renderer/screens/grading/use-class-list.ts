import type { ClassListChoice } from '@shared/grading/class-list';
import type { Signature } from '@shared/grading/roll-call';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';

/** The submissions to match a class list against, or the folder or zip that holds them, if any. */
export type HandIns = readonly Signature[] | string;

export function useClassList(choice: ClassListChoice, handIns: HandIns) {
  return useQuery({
    queryKey: ['class-list', choice, handIns],
    queryFn: () => call('previewClassList', { choice, handIns: handIns || [] }),
    placeholderData: keepPreviousData,
    // The file may be mended in a spreadsheet meanwhile.
    gcTime: 0,
    staleTime: 0,
    refetchOnWindowFocus: true,
    meta: { showsOwnError: true },
  });
}
