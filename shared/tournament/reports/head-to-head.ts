import { valueFor } from '../../collections';
import type { Bracket } from '../bracket';
import { countedMatches } from './counted-matches';

/** Matches in which an entrant finished ahead of an opponent, level with it, and behind it. */
export interface Rivalry {
  won: number;
  drawn: number;
  lost: number;
}

/** By entrant id, then by opponent. Every entrant has a row; pairs that never met have no cell. */
export type HeadToHead = ReadonlyMap<number, ReadonlyMap<number, Readonly<Rivalry>>>;

/** A match of three or four counts once for each pair in it. */
export function headToHeadOf(bracket: Bracket): HeadToHead {
  const rows = new Map(bracket.plan.entrants.map(({ id }) => [id, new Map<number, Rivalry>()]));
  for (const { lines } of countedMatches(bracket)) {
    for (const own of lines) {
      const row = valueFor(rows, own.entrant);
      for (const other of lines.filter((line) => line !== own)) {
        const rivalry = row.get(other.entrant) ?? { won: 0, drawn: 0, lost: 0 };
        rivalry[own.rank === other.rank ? 'drawn' : own.rank < other.rank ? 'won' : 'lost']++;
        row.set(other.entrant, rivalry);
      }
    }
  }
  return rows;
}

/** Won, drawn and lost: "2–0–1". */
export function describeRivalry({ won, drawn, lost }: Readonly<Rivalry>): string {
  return `${won}–${drawn}–${lost}`;
}
