import { itemAt, sum, valueFor } from '../collections';
import { rankByMerit } from '../ranking';
import type { FinalPlace } from '../records/tournaments';
import { counted, ordinal } from '../words';
import type { Scoring } from './season';
import type { Side } from '../records/people';

/** Whoever earns points: a person, or an entry that is nobody's. */
export interface Contender extends Side {
  readonly name: string;
  /** The name, with whatever tells it from another of the same. */
  readonly label: string;
  /** With the name, it gives the avatar. */
  readonly author: string;
}

export interface Night {
  readonly tournamentId: number;
  readonly name: string;
  readonly createdAt: number;
}

/** What one night gave one contender, through their best entry. */
export interface Contribution extends FinalPlace {
  /** A position among the season's nights. */
  readonly night: number;
  readonly isShared: boolean;
  readonly points: number;
  /** False when it has points, and is not among their best nights. */
  readonly isCounted: boolean;
}

export interface SeasonStanding {
  readonly contender: Contender;
  /** Equal points share a rank. */
  readonly rank: number;
  readonly points: number;
  /** Places gained through the latest finished night, or lost if negative. */
  readonly climb: number;
  /** Oldest first. */
  readonly contributions: readonly Contribution[];
}

export interface SeasonTable extends Scoring {
  readonly name: string;
  /** Oldest first. One that is not finished has earned nobody anything yet. */
  readonly nights: readonly (Night & { readonly isFinished: boolean })[];
  /** Best first. */
  readonly standings: readonly SeasonStanding[];
  /** By id, for every entry that a contribution names. */
  readonly entryNames: ReadonlyMap<number, string>;
}

type Draft = Omit<Contribution, 'isCounted'> & { isCounted: boolean };

/** Totals are rounded to this fraction of a point, so that three thirds are level with a whole. */
const partsOfPoint = 72_072_000;

const byName = new Intl.Collator('en', { numeric: true });

/**
 * `nights` holds each night's final places, best first, and none for a night that is not finished.
 * `contenders` is by entry id, with one and the same object for all the entries of a person.
 */
export function seasonStandingsOf(
  { points, best }: Scoring,
  nights: readonly (readonly FinalPlace[])[],
  contenders: ReadonlyMap<number, Contender>,
): SeasonStanding[] {
  const latest = nights.findLastIndex((places) => places.length > 0);
  const rows = [...contributionsOf(points, nights, contenders)].map(([contender, own]) => {
    for (const extra of bestFirst(own).slice(best ?? own.length))
      extra.isCounted = extra.points === 0;
    const earlier = own.filter(({ night }) => night < latest);
    const before = earlier.length > 0 ? totalOf(earlier, best) : null;
    return { contender, contributions: own, points: totalOf(own, best), before };
  });
  const ranks = rankByMerit(rows.map((row) => [row.points]));
  const oldRanks = rankByMerit(rows.map(({ before }) => [before ?? -1]));
  return rows
    .map(({ before, ...row }, index) => {
      const rank = itemAt(ranks, index);
      return { ...row, rank, climb: before === null ? 0 : itemAt(oldRanks, index) - rank };
    })
    .sort(
      (one, other) =>
        one.rank - other.rank || byName.compare(one.contender.label, other.contender.label),
    );
}

function contributionsOf(
  points: readonly number[],
  nights: readonly (readonly FinalPlace[])[],
  contenders: ReadonlyMap<number, Contender>,
): Map<Contender, Draft[]> {
  const all = new Map<Contender, Draft[]>();
  for (const [night, places] of nights.entries()) {
    for (const [rank, sharers] of Map.groupBy(places, (place) => place.rank)) {
      const share = sum(points.slice(rank - 1, rank - 1 + sharers.length)) / sharers.length;
      const isShared = sharers.length > 1;
      for (const { entryId, exit } of sharers) {
        const contender = valueFor(contenders, entryId);
        const own = all.get(contender) ?? [];
        // Places come best first, so this is a weaker entry of theirs.
        if (own.at(-1)?.night === night) continue;
        const earned = exit === 'disqualified' ? 0 : share;
        own.push({ night, entryId, rank, exit, isShared, points: earned, isCounted: true });
        all.set(contender, own);
      }
    }
  }
  return all;
}

/** Of two equal nights, the earlier comes first. */
function bestFirst<Item extends Contribution>(contributions: readonly Item[]): Item[] {
  return contributions.toSorted((one, other) => other.points - one.points);
}

/** The points of the best of these nights. */
function totalOf(contributions: readonly Contribution[], best: Scoring['best']): number {
  const kept = best === null ? contributions : bestFirst(contributions).slice(0, best);
  const total = kept.reduce((sofar, { points }) => sofar + points, 0);
  return Math.round(total * partsOfPoint) / partsOfPoint;
}

/** "3 nights", or "3 of 5 nights finished". */
export function describeNights({ nights }: Pick<SeasonTable, 'nights'>): string {
  const finished = nights.filter(({ isFinished }) => isFinished).length;
  const all = counted(nights.length, 'night');
  return finished === nights.length ? all : `${finished} of ${all} finished`;
}

/** "1st", "Joint 3rd" or "Disqualified". */
export function describePlace({ rank, isShared, exit }: Contribution): string {
  if (exit === 'disqualified') return 'Disqualified';
  return isShared ? `Joint ${ordinal(rank)}` : ordinal(rank);
}

export function byNight({ contributions }: SeasonStanding): Map<number, Contribution> {
  return new Map(contributions.map((contribution) => [contribution.night, contribution]));
}
