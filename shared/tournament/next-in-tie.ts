import { range } from '../collections';
import { fixtureAt, type Meeting, regularMatchCount } from './fixtures';
import type { Fixture, Place } from './log';
import {
  isLevelAtCut,
  placeEntrants,
  type PlayedMatch,
  suddenDeathCap,
  type Tally,
  tallyMatches,
} from './deciders';

/** A ruling on a tie, before it is given its basis. */
type NextInTie =
  | { readonly type: 'fixtures'; readonly fixtures: Fixture[] }
  | { readonly type: 'decided'; readonly places: Place[] };

/** With every match so far played: the matches that are certain to be needed, or the places. */
export function nextInTie(meeting: Meeting, played: readonly PlayedMatch[]): NextInTie {
  const tallies = tallyMatches(meeting, played);
  const remaining = regularMatchCount(meeting.plan, meeting.round) - played.length;
  let count = remaining > 0 ? certainlyNeeded(meeting, tallies, remaining) : 0;
  if (remaining <= 0 && -remaining < suddenDeathCap && isLevelAtCut(meeting, tallies)) count = 1;

  if (count === 0) return { type: 'decided', places: placeEntrants(meeting, tallies) };
  const fixtures = range(count).map((offset) => fixtureAt(meeting, played.length + offset));
  return { type: 'fixtures', fixtures };
}

/** A best-of stops once its winner cannot be caught, unless lower places go on too. */
function certainlyNeeded({ round, tie }: Meeting, tallies: Tally[], remaining: number): number {
  if (round.contest.kind !== 'best-of' || tie.advance > 1) return remaining;
  const [leader = 0, chaser = 0] = tallies.map(({ wins }) => wins).sort((a, b) => b - a);
  const toClinch = Math.floor((chaser + remaining - leader) / 2) + 1;
  return Math.min(Math.max(toClinch, 0), remaining);
}
