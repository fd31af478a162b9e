import { Bracket } from '../tournament/bracket';
import { standingEdits, standingPlayEntries } from '../tournament/edits/standing-edits';
import type { PlanAndLog } from '../tournament/followed-tournament';
import { fixtureKeyOf } from '../tournament/fixture-key';

/**
 * The bracket as if only the revealed matches had been played. Rulings on ties and tables are
 * reached only through the results that they rest on, so they lapse with them. A Swiss pairing is
 * not, and is held back until every round before it is over.
 */
export function revealedBracket({ plan, log }: PlanAndLog, revealed: readonly string[]): Bracket {
  const keys = new Set(revealed);
  const progress = standingPlayEntries(log);
  const known = progress.filter((entry) =>
    entry.type === 'result' ? keys.has(fixtureKeyOf(entry)) : entry.type !== 'paired',
  );
  const bracket = new Bracket(plan, [...standingEdits(log), ...known]);

  const pairings = progress.filter((entry) => entry.type === 'paired');
  for (const { id } of pairings.length > 0 ? bracket.plan.rounds : []) {
    for (const pairing of pairings) if (pairing.round === id) bracket.apply(pairing);
    if (bracket.ties.some(({ round, places }) => round.id === id && places === null)) break;
  }
  // A tournament that has not started has no fixtures yet.
  bracket.makeRulings();
  return bracket;
}
