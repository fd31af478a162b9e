import type { FinalPlace } from '../records/tournaments';
import type { Contender } from '../season/standings';
import type { Moment } from '../story/story';
import type { Rivalry } from '../tournament/reports/head-to-head';

/** A person's page, or that of an entry which stands for itself. */
export interface Profile {
  readonly name: string;
  /** With the name, it gives the avatar. */
  readonly author: string;
  /** In order of submission. */
  readonly entries: readonly ProfileEntry[];
  /** Newest first. */
  readonly nights: readonly ProfileNight[];
  /** Those met most often in tournaments come first. */
  readonly rivals: readonly Rival[];
}

interface ProfileEntry {
  readonly id: number;
  readonly game: string;
  readonly name: string;
  readonly author: string;
  readonly isArchived: boolean;
  readonly isTeam: boolean;
  /** Runs that were played alone count as drawn. */
  readonly record: Rivalry;
}

export interface ProfileNight {
  readonly tournamentId: number;
  readonly name: string;
  readonly game: string;
  readonly createdAt: number;
  readonly entrantCount: number;
  /** Their best entry's. Null until the tournament is finished. */
  readonly place: FinalPlace | null;
  /** Of all their entries in it. */
  readonly record: Rivalry;
}

export interface Rival extends Contender {
  /** Those of the rival's entries that were met. */
  readonly entryIds: readonly number[];
  readonly inTournaments: Rivalry;
  readonly inAll: Rivalry;
}

/** The part of a profile that needs a game's ratings. */
export interface Form {
  /** Oldest first, and at most one a day. */
  readonly ratings: readonly RatingPoint[];
  /** Best first. */
  readonly bestMatches: readonly (Omit<Moment, 'entrant'> & { readonly entryId: number })[];
}

export interface RatingPoint {
  /** The midnight that ends its day. It rests on the matches before that. */
  readonly until: number;
  readonly entryId: number;
  readonly versionId: number;
  /** Such as "v3". */
  readonly versionTag: string;
  readonly elo: number;
  readonly standardError: number;
  readonly matches: number;
}

/** The nights that they won, alone or jointly. */
export function titlesOf({ nights }: Profile): ProfileNight[] {
  return nights.filter(({ place }) => place?.rank === 1);
}
