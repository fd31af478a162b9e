import type { Bracket } from '../bracket';
import type { PlanMap } from '../plan';
import { countedMatches } from './counted-matches';

interface MapRecord {
  played: number;
  /** First places that were not shared. */
  wins: number;
  score: number;
}

export interface MapReport {
  readonly map: PlanMap;
  readonly matchCount: number;
  /** By entrant id, for those who played on it. */
  readonly records: ReadonlyMap<number, Readonly<MapRecord>>;
}

/** One report for each map of the pool, in its order. None for a game without maps. */
export function perMapOf(bracket: Bracket): MapReport[] {
  const matches = countedMatches(bracket);
  const pool = new Map(bracket.plan.maps.map((map) => [map.versionId, map]));
  return [...pool.values()].map((map) => {
    const here = matches.filter(({ mapVersionId }) => mapVersionId === map.versionId);
    const records = new Map<number, MapRecord>();
    for (const { entrant, score, hasWon } of here.flatMap(({ lines }) => lines)) {
      const record = records.get(entrant) ?? { played: 0, wins: 0, score: 0 };
      record.played++;
      record.wins += Number(hasWon);
      record.score += score;
      records.set(entrant, record);
    }
    return { map, matchCount: here.length, records };
  });
}
