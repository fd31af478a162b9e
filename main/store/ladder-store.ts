import type { Connection } from './connection';

export interface RatedSeat {
  readonly matchId: number;
  readonly tournamentId: number | null;
  readonly seat: number;
  readonly entryId: number;
  readonly versionId: number;
  readonly rank: number;
}

export interface SoloRun extends Pick<RatedSeat, 'matchId' | 'tournamentId'> {
  readonly seed: string;
  readonly score: number;
}

/** Reads what ratings are made from. */
export class LadderStore {
  constructor(private readonly connection: Connection) {}

  /** Oldest first. */
  seats(game: string): RatedSeat[] {
    return this.connection.all<RatedSeat>(
      `SELECT match_id AS matchId, tournament_id AS tournamentId, seat, entry_id AS entryId,
         version_id AS versionId, rank
       FROM matches
       JOIN match_seats ON match_id = matches.id
       JOIN versions ON versions.id = version_id
       WHERE matches.game = ? ORDER BY match_id, seat`,
      game,
    );
  }

  soloRuns(game: string): SoloRun[] {
    return this.connection.all<SoloRun>(
      `SELECT id AS matchId, tournament_id AS tournamentId, result ->> 'seed' AS seed,
         result ->> '$.players[0].score' AS score
       FROM matches WHERE game = ? ORDER BY id`,
      game,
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
}
