import { itemAt, sum } from '../collections';
import { compareMerits, type Merit, rankByMerit } from '../ranking';
import { type MatchResult, winningSeat } from '../records/result';
import { counted, ordinal, shortened } from '../words';
import type { Meeting } from './fixtures';
import type { Fixture, Place } from './log';
import type { Contest, Tie } from './plan';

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
  /** Matches in which it crashed, ran out of time or could not be understood. */
  readonly failures: number;
  /** For each sudden-death match, how well it went: higher is better. */
  readonly suddenDeath: readonly number[];
}

type Edge = 'ahead' | 'behind';

interface Decider {
  merit(tally: Tally): Merit;
  readonly name: string;
  /** Where "ahead on" and "behind on" its name would not do. */
  readonly wording?: Readonly<Record<Edge, string>>;
}

const byWins: Decider = { merit: ({ wins }) => [wins], name: 'wins' };
const byPlaces: Decider = { merit: ({ ranks }) => [-sum(ranks)], name: 'finishing places' };
const bySuddenDeath: Decider = { merit: (tally) => tally.suddenDeath, name: 'sudden death' };
const byFailures: Decider = {
  merit: ({ failures }) => [-failures],
  name: 'fewest failed matches',
  wording: { ahead: 'ahead with fewer failed matches', behind: 'behind with more failed matches' },
};
const byScore: Decider = { merit: ({ totalScore }) => [totalScore], name: 'total score' };

/** `played` deciders are tried before sudden death is given up on, and `fallback` ones after. */
function decidersFor(contest: Contest, tie: Tie): { played: Decider[]; fallback: Decider[] } {
  if (tie.advance === 0) return { played: [byWins], fallback: [] };
  return contest.kind === 'every-map'
    ? { played: [byWins, bySuddenDeath], fallback: [byPlaces, byFailures, byScore] }
    : { played: [byWins, byPlaces, bySuddenDeath], fallback: [byFailures, byScore] };
}

/** The order of deciders, to show beside a bracket. */
export function describeDeciders(contest: Contest, tie: Tie): string {
  if (contest.kind === 'runs') return 'Highest total score. Equal scores share a rank.';
  if (tie.advance === 0) return 'Most wins. Equal wins make a draw, worth half a point.';
  const { played, fallback } = decidersFor(contest, tie);
  const names = [...played, ...fallback].map((decider) =>
    decider === bySuddenDeath ? `sudden death (up to ${suddenDeathCap} matches)` : decider.name,
  );
  return `Most ${[...names, 'seeding'].join(', then ')}.`;
}

export function tallyMatches(meeting: Meeting, matches: readonly PlayedMatch[]): Tally[] {
  return meeting.entrants.map((entrant) => {
    const lines = matches.map(({ fixture, result }) => {
      const seat = fixture.seats.indexOf(entrant);
      const { rank, score, status } = itemAt(result.players, seat);
      return { fixture, rank, score, status, hasWon: winningSeat(result.players) === seat };
    });
    const regular = lines.filter(({ fixture }) => !fixture.isSuddenDeath);
    // In a series only an outright win ends sudden death. Elsewhere, finishing higher does.
    const needsWin = meeting.round.contest.kind === 'every-map';
    return {
      entrant,
      wins: regular.filter(({ hasWon }) => hasWon).length,
      ranks: regular.map(({ rank }) => rank),
      totalScore: sum(lines.map(({ score }) => score)),
      failures: lines.filter(({ status }) => status !== 'ok').length,
      suddenDeath: lines
        .filter(({ fixture }) => fixture.isSuddenDeath)
        .map(({ rank, hasWon }) => (needsWin ? Number(hasWon) : -rank)),
    };
  });
}

function meritOf(tally: Tally, deciders: readonly Decider[]): Merit {
  return deciders.flatMap((decider) => decider.merit(tally));
}

/** Whether play has yet to separate the last entrant to go on from the first to go out. */
export function isLevelAtCut({ round, tie }: Meeting, tallies: readonly Tally[]): boolean {
  const { played } = decidersFor(round.contest, tie);
  const merits = tallies.map((tally) => meritOf(tally, played)).sort(compareMerits);
  const [lastIn, firstOut] = [merits[tie.advance - 1], merits[tie.advance]];
  return lastIn !== undefined && firstOut !== undefined && compareMerits(lastIn, firstOut) === 0;
}

/** Those whom only seeding parts from `entrant`, and itself. */
export function levelWith(meeting: Meeting, tallies: readonly Tally[], entrant: number): number[] {
  const { played, fallback } = decidersFor(meeting.round.contest, meeting.tie);
  const merit = (tally: Tally) => meritOf(tally, [...played, ...fallback]);
  const own = tallies.find((tally) => tally.entrant === entrant);
  return tallies
    .filter((tally) => own && compareMerits(merit(tally), merit(own)) === 0)
    .map((tally) => tally.entrant);
}

export function placeEntrants({ plan, round, tie }: Meeting, tallies: readonly Tally[]): Place[] {
  const { played, fallback } = decidersFor(round.contest, tie);
  const deciders = [...played, ...fallback];
  const seeding = ({ entrant }: Tally) => plan.entrants.findIndex(({ id }) => id === entrant);
  const ordered = tallies.toSorted(
    (first, second) =>
      compareMerits(meritOf(first, deciders), meritOf(second, deciders)) ||
      seeding(first) - seeding(second),
  );
  // Equals share a rank, unless one goes on and the other does not.
  const ranks = rankByMerit(
    ordered.map((tally, index) => [Number(index < tie.advance), ...meritOf(tally, deciders)]),
  );
  return ordered.map((tally, index) => ({
    entrant: tally.entrant,
    rank: itemAt(ranks, index),
    wins: tally.wins,
    reason:
      round.contest.kind === 'runs'
        ? `Scored ${shortened(tally.totalScore)}`
        : describeRecord(tally, ordered) + describeEdge(ordered, ranks, index, deciders),
  }));
}

function describeRecord({ wins, ranks }: Tally, all: readonly Tally[]): string {
  if (ranks.length !== 1) return `Won ${wins} of ${counted(ranks.length, 'match', 'matches')}`;
  const rank = itemAt(ranks, 0);
  const isShared = all.filter((other) => other.ranks[0] === rank).length > 1;
  return `${isShared ? 'Shared' : 'Finished'} ${ordinal(rank)}`;
}

/** Names the decider that parted an entrant from the rank above, or else from the rank below. */
function describeEdge(ordered: Tally[], ranks: number[], index: number, deciders: Decider[]) {
  const [tally, rank] = [itemAt(ordered, index), itemAt(ranks, index)];
  const neighbours = [
    ['behind', ordered[ranks.indexOf(rank) - 1]],
    ['ahead', ordered[ranks.lastIndexOf(rank) + 1]],
  ] as const;
  for (const [edge, other] of neighbours) {
    if (!other) continue;
    const decider = deciders.find(
      (each) => compareMerits(each.merit(tally), each.merit(other)) !== 0,
    );
    const isPlain = decider === byWins || (decider === byPlaces && tally.ranks.length === 1);
    if (!isPlain)
      return `, ${decider?.wording?.[edge] ?? `${edge} on ${decider?.name ?? 'seeding'}`}`;
  }
  return '';
}
