import { compareMerits } from '../ranking';
import type { Bracket } from '../tournament/bracket';
import { levelWith, tallyMatches } from '../tournament/deciders';
import type { TableRow } from '../tournament/log';
import { type Entrant, isPlayedAlone } from '../tournament/plan';
import { championsOf } from '../tournament/standings';

/**
 * The champions of a finished tournament, and whoever was behind them by the luck of the draw.
 * More than one means that no match decided the title.
 */
export function levelAtTop(bracket: Bracket): Entrant[] {
  const champions = championsOf(bracket);
  const [champion] = champions;
  if (!champion || isPlayedAlone(bracket.plan)) return champions;
  const hasKnockout = bracket.plan.ties.some(({ table }) => table === undefined);
  const level = (hasKnockout ? levelInKnockout : levelInTable)(bracket, champion.id);
  return bracket.plan.entrants.filter(({ id, exit }) => level.has(id) && !exit);
}

function levelInTable(bracket: Bracket, champion: number): Set<number> {
  const rows = bracket.plan.tables.flatMap(({ id }) => bracket.table(id).rows);
  const top = rows.find(({ entrant }) => entrant === champion);
  if (!top) return new Set([champion]);
  const figures = ({ points, tieBreaks }: TableRow) => [points, ...tieBreaks];
  const byes = bracket.ties.filter(
    ({ occupants }) => occupants.includes(champion) && occupants.includes('bye'),
  );
  // With nothing but draws, the table goes by who had a bye, or whose maps gave the higher scores.
  const hasBeatenNobody = top.won === byes.length;
  const level = rows.filter(
    (row) => compareMerits(figures(row), figures(top)) === 0 || (hasBeatenNobody && row.lost === 0),
  );
  return new Set(level.map(({ entrant }) => entrant));
}

/** From the final backwards: whoever lost to a contender on seeding is a contender too. */
function levelInKnockout({ plan, ties }: Bracket, champion: number): Set<number> {
  const level = new Set([champion]);
  for (const { tie, round, players, matches, places } of ties.toReversed()) {
    const winner = places?.[0]?.entrant;
    const played = matches.flatMap(({ fixture, played: match }) =>
      match ? [{ fixture, result: match.result }] : [],
    );
    if (tie.table !== undefined || round.branch === 'third-place' || played.length === 0) continue;
    if (winner === undefined || !level.has(winner)) continue;
    const meeting = { plan, round, tie, entrants: players.map(({ entrant }) => entrant) };
    for (const rival of levelWith(meeting, tallyMatches(meeting, played), winner)) level.add(rival);
  }
  return level;
}
