import type { Grading } from '@shared/grading/grading';
import type { GradingChange } from '@shared/ipc/grading';
import { useMutation, useQuery } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { seekApproval } from '@renderer/parts/approval/ApprovalDialog';
import { takeMendedPack } from '@renderer/parts/playing/mended-pack';

export function useGradings() {
  return useQuery({ queryKey: ['gradings'], queryFn: () => call('listGradings') });
}

export function useGrading(id: number) {
  return useQuery({ queryKey: ['gradings', id], queryFn: () => call('getGrading', { id }) });
}

/** Part of the report, but outdated by a change to the entries and not to the grading. */
export function useOlderVersions(id: number) {
  return useQuery({
    queryKey: ['entries', 'older-in-grading', id],
    queryFn: async () => (await call('getGrading', { id })).olderVersions,
  });
}

/** Worked out again only when someone's files change. */
export function useAlikeSources(id: number, { groups }: Grading) {
  return useQuery({
    queryKey: ['alike', id, groups.map(({ versionId }) => versionId)],
    queryFn: () => call('listAlikeSources', { id }),
  });
}

export function useChange(id: number) {
  return useMutation({
    meta: { failure: 'Could not change the grading' },
    mutationFn: (change: GradingChange) => call('changeGrading', { id, change }),
  });
}

/** Plays what is left, after making a group's matches due again if its id is given. */
export function useRun(id: number) {
  return useMutation({
    meta: { failure: 'Could not run the grading' },
    async mutationFn(groupId: number | null) {
      if (groupId !== null) await call('redoGroup', { id, groupId, submission: null });
      await takeMendedPack({ kind: 'grading', id });
      const { game, groups, reference } = (await call('getGrading', { id })).grading;
      const versionIds = [reference, ...groups].flatMap(({ versionId }) => versionId ?? []);
      if (await seekApproval(versionIds, game)) await call('runGrading', { id });
    },
  });
}

export async function pickPath(kind: 'file' | 'folder' | 'class-list'): Promise<string | null> {
  return (await call('pickPaths', { kind: `grading-${kind}` }))[0] ?? null;
}
