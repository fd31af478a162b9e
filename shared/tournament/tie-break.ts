import { itemAt, sum } from '../collections';
import { compareMerits, type Merit, rankByMerit } from '../ranking';
import { type MatchResult, winningSeat } from '../replay/result';
import { counted, ordinal } from '../words';
import type { Meeting } from './fixtures';
import type { Fixture, Place } from './log';
import type { Contest } from './plan';

export const suddenDeathCap = 3;

export interface PlayedMatch {
  readonly fixture: Fixture;
  readonly result: MatchResult;
}

/** An entrant's record in one tie. */
export interface Tally {
  readonly entrant: number;
  readonly wins: number;
  readonly ranks: readonly number[];
  readonly totalScore: number;
  /** For each sudden-death match, how well it went: higher is better. */
  readonly suddenDeath: readonly number[];
}

interface Criterion {
  merit(tally: Tally): Merit;
  /** Completes "ahead on …". */
  readonly name: string;
}

const byWins: Criterion = { merit: ({ wins }) => [wins], name: 'wins' };
const byPlaces: Criterion = { merit: ({ ranks }) => [-sum(ranks)], name: 'finishing places' };
const bySuddenDeath: Criterion = { merit: (tally) => tally.suddenDeath, name: 'sudden death' };
const byScore: Criterion = { merit: ({ totalScore }) => [totalScore], name: 'total score' };

/** `played` criteria are tried before sudden death is given up on, and `fallback` ones after. */
function criteriaFor(contest: Contest): { played: Criterion[]; fallback: Criterion[] } {
  return contest.kind === 'every-map'
    ? { played: [byWins, bySuddenDeath], fallback: [byPlaces, byScore] }
    : { played: [byWins, byPlaces, bySuddenDeath], fallback: [byScore] };
}

/** The order of tie-breaks, to show beside a bracket. */
export function describeTieBreak(contest: Contest): string {
  const { played, fallback } = criteriaFor(contest);
  const names = [...played, ...fallback].map((criterion) =>
    criterion === bySuddenDeath ? `sudden death (up to ${suddenDeathCap} matches)` : criterion.name,
  );
  return `Most ${[...names, 'seeding'].join(', then ')}.`;
}

export function tallyMatches(meeting: Meeting, matches: readonly PlayedMatch[]): Tally[] {
  return meeting.entrants.map((entrant) => {
    const lines = matches.map(({ fixture, result }) => {
      const seat = fixture.seats.indexOf(entrant);
      const { rank, score } = itemAt(result.players, seat);
      return { fixture, rank, score, hasWon: winningSeat(result.players) === seat };
    });
    const regular = lines.filter(({ fixture }) => !fixture.isSuddenDeath);
    // In a series only an outright win ends sudden death. Elsewhere, finishing higher does.
    const needsWin = meeting.round.contest.kind === 'every-map';
    return {
      entrant,
      wins: regular.filter(({ hasWon }) => hasWon).length,
      ranks: regular.map(({ rank }) => rank),
      totalScore: sum(lines.map(({ score }) => score)),
      suddenDeath: lines
        .filter(({ fixture }) => fixture.isSuddenDeath)
        .map(({ rank, hasWon }) => (needsWin ? Number(hasWon) : -rank)),
    };
  });
}

function meritOf(tally: Tally, criteria: readonly Criterion[]): Merit {
  return criteria.flatMap((criterion) => criterion.merit(tally));
}

/** Whether play has yet to separate the last entrant to go on from the first to go out. */
export function isLevelAtCut({ round, tie }: Meeting, tallies: readonly Tally[]): boolean {
  const { played } = criteriaFor(round.contest);
  const merits = tallies.map((tally) => meritOf(tally, played)).sort(compareMerits);
  const [lastIn, firstOut] = [merits[tie.advance - 1], merits[tie.advance]];
  return lastIn !== undefined && firstOut !== undefined && compareMerits(lastIn, firstOut) === 0;
}

export function placeEntrants({ plan, round, tie }: Meeting, tallies: readonly Tally[]): Place[] {
  const { played, fallback } = criteriaFor(round.contest);
  const criteria = [...played, ...fallback];
  const seeding = ({ entrant }: Tally) => plan.entrants.findIndex(({ id }) => id === entrant);
  const ordered = tallies.toSorted(
    (first, second) =>
      compareMerits(meritOf(first, criteria), meritOf(second, criteria)) ||
      seeding(first) - seeding(second),
  );
  // Equals share a rank, unless one goes on and the other does not.
  const ranks = rankByMerit(
    ordered.map((tally, index) => [Number(index < tie.advance), ...meritOf(tally, criteria)]),
  );
  return ordered.map((tally, index) => ({
    entrant: tally.entrant,
    rank: itemAt(ranks, index),
    wins: tally.wins,
    reason: describeRecord(tally) + describeEdge(ordered, ranks, index, criteria),
  }));
}

function describeRecord({ wins, ranks }: Tally): string {
  const [only] = ranks;
  if (ranks.length === 1 && only !== undefined) return `Finished ${ordinal(only)}`;
  return `Won ${wins} of ${counted(ranks.length, 'match', 'matches')}`;
}

/** Names the tie-break that put an entrant above the next one, when it took one. */
function describeEdge(ordered: Tally[], ranks: number[], index: number, criteria: Criterion[]) {
  const [tally, below] = [itemAt(ordered, index), ordered[index + 1]];
  if (!below || ranks[index] === ranks[index + 1]) return '';
  const decider = criteria.find(
    (criterion) => compareMerits(criterion.merit(tally), criterion.merit(below)) !== 0,
  );
  const isPlain = decider === byWins || (decider === byPlaces && tally.ranks.length === 1);
  return isPlain ? '' : `, ahead on ${decider?.name ?? 'seeding'}`;
}
