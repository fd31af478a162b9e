import type { Bracket } from '../bracket';
import { fixtureKeyOf } from '../fixture-key';
import type { MatchPlayed } from '../log';

export interface AffectedResult {
  readonly tieName: string;
  readonly played: MatchPlayed;
}

export interface Consequences {
  /** They stay in the log, and count again if the same entrants come to play the same match. */
  readonly voided: readonly AffectedResult[];
  /** Results, once voided, that count again. */
  readonly restored: readonly AffectedResult[];
}

/** What going from one state of a tournament to another does to its results. */
export function consequencesOf(before: Bracket, after: Bracket): Consequences {
  const [old, current] = [resultsIn(before), resultsIn(after)];
  const missing = (from: typeof old, to: typeof old) =>
    [...from].flatMap(([key, result]) => (to.has(key) ? [] : [result]));
  return { voided: missing(old, current), restored: missing(current, old) };
}

function resultsIn({ ties }: Bracket): Map<string, AffectedResult> {
  return new Map(
    ties.flatMap(({ tie, matches }) =>
      matches.flatMap(({ played }) =>
        played ? [[fixtureKeyOf(played), { tieName: tie.name, played }] as const] : [],
      ),
    ),
  );
}
