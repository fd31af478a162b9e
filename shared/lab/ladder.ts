import { versionTag } from '../records/version-labels';
import type { Rating } from '../stats/ratings';

/** What a saved match was played for. */
export const matchKinds = ['tournaments', 'ladder', 'comparisons', 'gradings', 'quick'] as const;
export type MatchKind = (typeof matchKinds)[number];

export const matchKindNames: Record<MatchKind, string> = {
  tournaments: 'Tournaments',
  ladder: 'Ladder matches',
  comparisons: 'Comparisons',
  gradings: 'Gradings',
  quick: 'Quick matches',
};

/** Who is listed: each entry's current version, each of its versions, or all of them as one. */
export const versionChoices = ['current', 'each', 'pooled'] as const;

export interface LadderRules {
  readonly versions: (typeof versionChoices)[number];
  readonly counted: readonly MatchKind[];
}

/** A quick match is usually a test, from a seat and with settings picked by hand. */
export const standardLadderRules: LadderRules = {
  versions: 'current',
  counted: matchKinds.filter((kind) => kind !== 'quick'),
};

export interface Climber {
  readonly entryId: number;
  readonly name: string;
  readonly author: string;
  /** Null where all of an entry's versions are rated as one. */
  readonly versionNumber: number | null;
  readonly versionLabel: string;
}

/** "hunter v2". */
export function labelOfClimber({
  name,
  versionNumber: number,
  versionLabel: label,
}: Climber): string {
  return number === null ? name : `${name} ${versionTag({ number, label })}`;
}

export interface Rung extends Climber, Omit<Rating, 'player'> {
  /** Ratings that read the same share one. */
  readonly rank: number;
  readonly alwaysCrashes: boolean;
}

export interface Unrated extends Climber {
  /** Why it cannot play, or failed its trial. Null if it only lacks matches. */
  readonly problem: string | null;
}

export function whyUnrated({ problem }: Unrated): string {
  return problem ?? 'It has no match that counts.';
}

/** Archived entries are in neither list. */
export interface Ladder {
  /** Best first. */
  readonly rungs: readonly Rung[];
  readonly unrated: readonly Unrated[];
  /** How many matches there are of each kind, counted or not. */
  readonly saved: Readonly<Record<MatchKind, number>>;
}

/** A bot that the ladder did not play, and why. */
export interface LeftOut {
  readonly entryId: number;
  readonly name: string;
  readonly reason: string;
}

export function describeLeftOut({ name, reason }: LeftOut): string {
  return `${name} cannot play. ${reason}`;
}
