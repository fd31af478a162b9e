import { useQueries } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';

/** "v2" for each of these versions, or nothing while it is being read. */
export function useVersionLabels(versionIds: readonly number[]): (string | undefined)[] {
  const queries = useQueries({
    queries: versionIds.map((versionId) => ({
      queryKey: ['entries', 'version-label', versionId],
      queryFn: async () => `v${(await call('getVersion', { versionId })).number}`,
    })),
  });
  return queries.map(({ data }) => data);
}
