import type { MatchRecord } from '@shared/ipc/records';

/** What a match was played for. */
export function occasionOf({ tournament, comparisonId }: MatchRecord): string {
  return tournament?.name ?? (comparisonId === null ? 'Quick match' : 'Comparison');
}
