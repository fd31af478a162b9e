import { itemAt } from '../../collections';
import { winningSeat } from '../../records/result';
import type { Bracket } from '../bracket';

export interface CountedMatch {
  readonly mapVersionId: number | null;
  /** In seat order. */
  readonly lines: readonly {
    readonly entrant: number;
    readonly rank: number;
    readonly score: number;
    readonly hasWon: boolean;
  }[];
}

/** The matches that count, in bracket order: none that is void, and overrulings applied. */
export function countedMatches({ ties }: Bracket): CountedMatch[] {
  return ties.flatMap(({ matches }) =>
    matches.flatMap(({ fixture: { seats, mapVersionId }, played }) => {
      if (!played) return [];
      const { players } = played.result;
      const winner = seats.length > 1 ? winningSeat(players) : null;
      const lines = seats.map((entrant, seat) => {
        const { rank, score } = itemAt(players, seat);
        return { entrant, rank, score, hasWon: seat === winner };
      });
      return [{ mapVersionId, lines }];
    }),
  );
}
