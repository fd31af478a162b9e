import type { MatchKind } from '@shared/lab/ladder';
import type { Connection } from './connection';
import { SeatMemory, type StoredSeats } from './seat-memory';

/** The matches of one tournament, or all those of another kind. */
export interface Batch {
  readonly kind: MatchKind;
  readonly tournamentId: number | null;
  readonly matchIds: readonly number[];
}

export interface SoloRun {
  readonly matchId: number;
  readonly tournamentId: number | null;
  readonly seed: string;
  readonly score: number;
}

/**
 * Reads what ratings are made from. A row costs far more to fetch than a number in a JSON array, so
 * the long lists come as arrays.
 */
export class LadderStore {
  constructor(
    private readonly connection: Connection,
    private readonly memory = new SeatMemory(),
  ) {}

  batches(game: string): Batch[] {
    const rows = this.connection.all<Omit<Batch, 'matchIds'> & { ids: string }>(
      `SELECT tournament_id AS tournamentId, json_group_array(id) AS ids,
         CASE WHEN tournament_id IS NOT NULL THEN 'tournaments' WHEN purpose = 'ladder' THEN 'ladder'
           WHEN purpose = 'grading' THEN 'gradings' ELSE 'quick' END AS kind
       FROM matches WHERE game = ? GROUP BY tournament_id, purpose`,
      game,
    );
    const compared = this.comparedIds(game);
    const isCompared = new Set(compared);
    const batches = rows.map(({ ids, ...batch }) => {
      const all = numbersIn(ids);
      // Only its place in a comparison tells such a match from a quick one.
      const matchIds = batch.kind === 'quick' ? all.filter((id) => !isCompared.has(id)) : all;
      return { ...batch, matchIds };
    });
    return [...batches, { kind: 'comparisons', tournamentId: null, matchIds: compared }];
  }

  /** In the order asked for, and then by seat. */
  seats(matchIds: readonly number[]): StoredSeats {
    return this.memory.recall(matchIds, (newIds) => {
      const row = this.connection.get<Record<keyof StoredSeats, string>>(
        `SELECT json_group_array(match_id) AS matches, json_group_array(version_id) AS players,
           json_group_array(rank) AS ranks, json_group_array(status = 'crash') AS crashes
         FROM json_each(?) CROSS JOIN match_seats ON match_id = value`,
        JSON.stringify(newIds),
      );
      return {
        matches: numbersIn(row?.matches),
        players: numbersIn(row?.players),
        ranks: numbersIn(row?.ranks),
        crashes: numbersIn(row?.crashes),
      };
    });
  }

  /** Oldest first. */
  soloRuns(matchIds: readonly number[]): SoloRun[] {
    return this.connection.all<SoloRun>(
      `SELECT id AS matchId, tournament_id AS tournamentId, result ->> 'seed' AS seed,
         result ->> '$.players[0].score' AS score
       FROM matches WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id`,
      JSON.stringify(matchIds),
    );
  }

  /** Only in these can a stored match be void or overruled. */
  editedTournaments(game: string): number[] {
    const rows = this.connection.all<{ id: number }>(
      `SELECT id FROM tournaments WHERE game = ? AND EXISTS (
         SELECT 1 FROM tournament_log
         WHERE tournament_id = tournaments.id AND entry ->> 'type' = 'edit')`,
      game,
    );
    return rows.map(({ id }) => id);
  }

  private comparedIds(game: string): number[] {
    const row = this.connection.get<{ ids: string }>(
      `SELECT json_group_array(match_id) AS ids
       FROM comparisons JOIN comparison_matches ON comparison_id = id WHERE game = ?`,
      game,
    );
    return numbersIn(row?.ids);
  }
}

function numbersIn(array = '[]'): number[] {
  return JSON.parse(array) as number[];
}
