import type { MatchRecord } from '@shared/records/matches';
import { capitalised } from '@shared/words';

/** What a match was played for. */
export function occasionOf({ tournament, comparisonId, purpose }: MatchRecord): string {
  if (tournament) return tournament.name;
  return comparisonId === null ? capitalised(purpose ?? 'quick match') : 'Comparison';
}
