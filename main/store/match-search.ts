import { anyWarning, type MatchFilter } from '@shared/ipc/matches';
import { leads } from '@shared/profile/meetings';

type Value = string | number;
/** A condition with one `?`, which is left out when it has no value. */
type Condition = readonly [sql: string, value: Value | undefined];

interface Query {
  readonly sql: string;
  readonly values: readonly Value[];
}

const isNotQuick = `(tournament_id IS NOT NULL OR purpose IS NOT NULL
  OR id IN (SELECT match_id FROM comparison_matches))`;

/** With one id, SQLite can read its index in order of match, and has nothing to sort. */
function isAmong(column: string, ids: readonly number[]): Condition {
  return ids.length === 1
    ? [`${column} = ?`, ids[0]]
    : [`${column} IN (SELECT value FROM json_each(?))`, JSON.stringify(ids)];
}

/**
 * The query for a page of match ids, newest first. Each part of the filter reads one covering index
 * in order of match, and SQLite merges them as it goes, so no result is read until it is wanted.
 */
export function searchQuery(
  filter: MatchFilter,
  before: number | null,
  limit: number,
  leftOut: readonly number[],
): Query {
  const { game, entryId, mapId, outcome, warning, matchIds, side, tournament, ratedBefore } =
    filter;
  const parts: Query[] = [];
  const add = (id: string, source: string, ...conditions: Condition[]) => {
    const bound: Condition = [`${id} < ?`, before ?? Number.MAX_SAFE_INTEGER];
    const given = [bound, ...conditions].filter(([, value]) => value !== undefined);
    parts.push({
      sql: `SELECT DISTINCT ${id} AS id FROM ${source} WHERE ${given.map(([sql]) => sql).join(' AND ')}`,
      values: given.flatMap(([, value]) => value ?? []),
    });
  };

  if (game) add('id', 'matches', ['game = ?', game]);
  if (mapId !== undefined) {
    add(
      'id',
      'matches',
      ['game = (SELECT game FROM maps WHERE maps.id = ?)', mapId],
      ['map_version_id IN (SELECT map_versions.id FROM map_versions WHERE map_id = ?)', mapId],
    );
  }
  if (entryId !== undefined) {
    const source = 'match_seats INDEXED BY match_seats_by_entry';
    add('match_id', source, ['player_id = ?', entryId], ['outcome = ?', outcome]);
  } else if (outcome) add('match_id', 'match_seats', ['outcome = ?', outcome]);
  if (warning !== undefined) {
    const kind = warning === anyWarning ? undefined : warning;
    add('match_id', 'match_warnings', ['kind = ?', kind], ['entry_id = ?', entryId]);
  }
  if (matchIds) add('id', 'matches', isAmong('id', matchIds));
  if (side?.rivalIds) {
    add(
      'rival.match_id',
      'match_seats AS rival CROSS JOIN match_seats AS own ON own.match_id = rival.match_id',
      isAmong('rival.player_id', side.rivalIds),
      isAmong('+own.player_id', side.entryIds),
      ['+own.version_id = ?', side.versionId],
      ['sign(rival.rank - own.rank) = ?', side.outcome && leads[side.outcome]],
    );
  } else if (side) {
    const source = 'match_seats INDEXED BY match_seats_by_entry';
    add(
      'match_id',
      source,
      isAmong('player_id', side.entryIds),
      ['version_id = ?', side.versionId],
      ['outcome = ?', side.outcome],
    );
  }
  // The plus keeps SQLite to the tournaments' index, where it would read every match in order of id.
  if (tournament === 'any') add('+id', 'matches', ['tournament_id > ?', 0]);
  else if (tournament) add('+id', 'matches', ['tournament_id = ?', tournament]);
  if (ratedBefore !== undefined)
    add('id', 'matches', [`played_at < ? AND ${isNotQuick}`, ratedBefore]);
  if (parts.length === 0) add('id', 'matches');

  const found = parts.map(({ sql }) => sql).join(' INTERSECT ');
  const exceptions = leftOut.length > 0 ? [JSON.stringify(leftOut)] : [];
  const except = leftOut.length > 0 ? 'EXCEPT SELECT value FROM json_each(?)' : '';
  return {
    sql: `${found} ${except} ORDER BY 1 DESC LIMIT ?`,
    values: [...parts.flatMap(({ values }) => values), ...exceptions, limit],
  };
}
