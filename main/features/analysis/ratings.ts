import { sum, valueFor } from '@shared/collections';
import type { Game } from '@shared/games/game';
import {
  type Climber,
  type Ladder,
  type LadderRules,
  matchKinds,
  standardLadderRules,
} from '@shared/lab/ladder';
import type { EntryRecord, VersionRecord } from '@shared/records/entries';
import type { Rating } from '@shared/stats/ratings';
import type { Batch } from '@main/store/ladder-store';
import type { Library } from '@main/store/library';
import { Evidence, type Results } from './evidence';

export type RatedHistory = Results & Pick<Library, 'entries' | 'trials'>;

export function standardEvidence(library: RatedHistory, game: Game): Evidence {
  const batches = library.ladder.batches(game.id);
  return new Evidence(library, game, countedBy(standardLadderRules, batches));
}

/** By version. Earlier versions are rated too, as they still tell of their opponents. */
export function rateVersions(library: RatedHistory, game: Game): Rating[] {
  return standardEvidence(library, game).rate();
}

/** By entry. A version that has not played yet takes the rating of the newest one that has. */
export function rateEntries(library: RatedHistory, game: Game): Rating[] {
  const ratings = new Map(rateVersions(library, game).map((rating) => [rating.player, rating]));
  const rated = library.entries.versions([...ratings.keys()].toSorted((a, b) => a - b));
  const newest = new Map(rated.map(({ id, entryId }) => [entryId, id]));
  return library.entries.getAll([...newest.keys()]).map(({ id, current }) => ({
    ...(ratings.get(current.id) ?? valueFor(ratings, valueFor(newest, id))),
    player: id,
  }));
}

export function ladderOf(library: RatedHistory, game: Game, rules: LadderRules): Ladder {
  const batches = library.ladder.batches(game.id);
  const evidence = new Evidence(library, game, countedBy(rules, batches));
  const { versionIds, crashers, unbuilt } = evidence;
  const versions = new Map(library.entries.versions(versionIds).map((each) => [each.id, each]));
  const entries = library.entries.list().filter((one) => one.game === game.id && !one.isArchived);
  const entriesById = new Map(entries.map((entry) => [entry.id, entry]));
  const isPooled = rules.versions === 'pooled';
  const climber = ({ id, name, author }: EntryRecord, version: VersionRecord): Climber => ({
    entryId: id,
    name,
    author,
    versionNumber: isPooled ? null : version.number,
    versionLabel: isPooled ? '' : version.label,
  });

  const entryOf = (versionId: number) => valueFor(versions, versionId).entryId;
  const listed = evidence.rate(isPooled ? entryOf : undefined).flatMap(({ player, ...rating }) => {
    const entry = entriesById.get(isPooled ? player : entryOf(player));
    if (!entry) return [];
    const version = isPooled ? entry.current : valueFor(versions, player);
    const { id } = version;
    const isCurrent = id === entry.current.id;
    if (!isCurrent && rules.versions === 'current') return [];
    const rung = { ...climber(entry, version), ...rating, alwaysCrashes: crashers.has(id) };
    return { rung, isCurrent };
  });

  const rated = new Set(listed.flatMap(({ rung, isCurrent }) => (isCurrent ? rung.entryId : [])));
  const unrated = entries
    .filter(({ id }) => !rated.has(id))
    .map((entry) => {
      const { id } = entry.current;
      const problem = unbuilt.get(id) ?? library.trials.fault(id)?.reason ?? null;
      return { ...climber(entry, entry.current), problem };
    });
  return { rungs: ranked(listed.map(({ rung }) => rung)), unrated, saved: countByKind(batches) };
}

function countedBy({ counted }: LadderRules, batches: readonly Batch[]): Batch[] {
  return batches.filter(({ kind }) => counted.includes(kind));
}

function ranked<Row extends Pick<Rating, 'elo'>>(rows: readonly Row[]) {
  const ranks = new Map<number, number>();
  return rows.map((row, index) => {
    const rank = ranks.get(Math.round(row.elo)) ?? index + 1;
    ranks.set(Math.round(row.elo), rank);
    return { ...row, rank };
  });
}

function countByKind(batches: readonly Batch[]): Ladder['saved'] {
  const counts = matchKinds.map((kind) => [
    kind,
    sum(batches.map((batch) => (batch.kind === kind ? batch.matchIds.length : 0))),
  ]);
  return Object.fromEntries(counts) as Ladder['saved'];
}
