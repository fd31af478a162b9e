import { capitalised } from '../words';
import type { MatchResult } from './result';

export interface MatchRecord {
  readonly id: number;
  readonly playedAt: number;
  readonly mapName: string | null;
  readonly tournament: { readonly id: number; readonly name: string } | null;
  /** The lab's comparison that it was played for. */
  readonly comparisonId: number | null;
  /** What else it was played for, if it is not a quick match. */
  readonly purpose: 'ladder' | 'grading' | null;
  /** In seat order. */
  readonly seats: readonly {
    readonly entryId: number;
    readonly versionId: number;
    readonly versionNumber: number;
    readonly versionLabel: string;
    readonly name: string;
    readonly author: string;
  }[];
  /** As it was played, even if it was later overruled. */
  readonly result: MatchResult;
  /** Given in lists, where its tournament no longer counts that result. */
  readonly editedTo?: 'voided' | 'overruled';
}

/** What a match was played for. */
export function occasionOf({ tournament, comparisonId, purpose }: MatchRecord): string {
  if (tournament) return tournament.name;
  return comparisonId === null ? capitalised(purpose ?? 'quick match') : 'Comparison';
}
