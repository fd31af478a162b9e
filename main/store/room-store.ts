import type { Status } from '@shared/records/result';
import type { RoomRecord } from '@shared/room/overview';
import type { Connection } from './connection';
import { found } from './found';

/** One seat of a room's ladder match. */
export interface LadderSeat {
  readonly matchId: number;
  readonly player: number;
  readonly rank: number;
  readonly score: number;
  readonly map: number | null;
}

/** One seat of a match that a member's page lists. */
interface ListedSeat {
  readonly matchId: number;
  readonly kind: 'practice' | 'ladder' | 'finals';
  readonly playedAt: number;
  readonly entryId: number;
  readonly rank: number;
  readonly score: number;
  readonly status: Status;
  /** In the room. Null for a house bot. */
  readonly version: number | null;
  readonly name: string;
}

const score = `result ->> ('$.players[' || seat || '].score') AS score`;
const seatName = `CASE WHEN is_removed THEN 'Removed'
  ELSE coalesce(room_members.name, entries.name) END`;
const seatOwner = `JOIN entries ON entries.id = player_id
  LEFT JOIN room_members ON room_members.entry_id = player_id`;

/** Rooms, and which matches are theirs. `RoomMemberStore` has their people. */
export class RoomStore {
  constructor(private readonly connection: Connection) {}

  create(record: Omit<RoomRecord, 'id'>): RoomRecord {
    const sql = 'INSERT INTO rooms (record) VALUES (?)';
    return this.get(this.connection.run(sql, JSON.stringify(record)));
  }

  get(id: number): RoomRecord {
    const row = this.connection.get<{ record: string }>(
      'SELECT record FROM rooms WHERE id = ?',
      id,
    );
    return { ...(JSON.parse(found(row, 'room', id).record) as RoomRecord), id };
  }

  /** The only one that can be resumed. */
  latest(): RoomRecord | null {
    const id = this.connection.get<{ id: number | null }>('SELECT max(id) AS id FROM rooms')?.id;
    return id ? this.get(id) : null;
  }

  save({ id, ...record }: RoomRecord): void {
    this.connection.run('UPDATE rooms SET record = ? WHERE id = ?', JSON.stringify(record), id);
  }

  /** For a room that nobody has joined. Its matches stay in the library. */
  delete(id: number): void {
    this.connection.transaction(() => {
      this.connection.run('DELETE FROM room_matches WHERE room_id = ?', id);
      this.connection.run('DELETE FROM rooms WHERE id = ?', id);
    });
  }

  /** `practiceOf` is the member who asked for it, or null for a ladder match. */
  addMatch(roomId: number, matchId: number, practiceOf: number | null): void {
    this.connection.run('INSERT INTO room_matches VALUES (?, ?, ?)', matchId, roomId, practiceOf);
  }

  hasMatch(roomId: number, matchId: number): boolean {
    const sql = 'SELECT 1 FROM room_matches WHERE match_id = ? AND room_id = ?';
    return this.connection.get(sql, matchId, roomId) !== undefined;
  }

  /** Newest first. */
  recentLadderMatches(roomId: number, most: number): number[] {
    const sql = `SELECT match_id AS id FROM room_matches
      WHERE room_id = ? AND practice_of IS NULL ORDER BY match_id DESC LIMIT ?`;
    return this.connection.all<{ id: number }>(sql, roomId, most).map(({ id }) => id);
  }

  /** By version. */
  ladderCounts(roomId: number): Map<number, number> {
    const rows = this.connection.all<{ id: number; count: number }>(
      `SELECT version_id AS id, count(DISTINCT match_id) AS count
       FROM room_matches JOIN match_seats USING (match_id)
       WHERE room_id = ? AND practice_of IS NULL GROUP BY version_id`,
      roomId,
    );
    return new Map(rows.map(({ id, count }) => [id, count]));
  }

  ladderSeats(roomId: number): LadderSeat[] {
    return this.connection.all<LadderSeat>(
      `SELECT match_id AS matchId, version_id AS player, rank, ${score}, map_version_id AS map
       FROM room_matches JOIN matches ON id = match_id JOIN match_seats USING (match_id)
       WHERE room_id = ? AND practice_of IS NULL`,
      roomId,
    );
  }

  /** Newest match first: a member's ladder matches, their own practice, and theirs among `alsoIds`. */
  listedSeats(member: { id: number; entryId: number }, alsoIds: readonly number[], most: number) {
    return this.connection.all<ListedSeat>(
      `WITH listed AS (
         SELECT DISTINCT match_id, room_id, practice_of
         FROM match_seats LEFT JOIN room_matches USING (match_id)
         WHERE player_id = ? AND (
           (room_id IS NOT NULL AND (practice_of IS NULL OR practice_of = ?))
           OR match_id IN (SELECT value FROM json_each(?)))
         ORDER BY match_id DESC LIMIT ?)
       SELECT match_id AS matchId, played_at AS playedAt, player_id AS entryId, rank, status,
         ${score}, ${seatName} AS name, number AS version,
         CASE WHEN listed.room_id IS NULL THEN 'finals'
           WHEN practice_of IS NULL THEN 'ladder' ELSE 'practice' END AS kind
       FROM listed JOIN matches ON matches.id = match_id JOIN match_seats USING (match_id)
       ${seatOwner} LEFT JOIN room_hand_ins USING (version_id)
       ORDER BY match_id DESC, seat`,
      member.entryId,
      member.id,
      JSON.stringify(alsoIds),
      most,
    );
  }

  /** In seat order, with the names that the room knows them by. */
  seatsOf(matchId: number) {
    return this.connection.all<{ name: string; memberId: number | null }>(
      `SELECT ${seatName} AS name, room_members.id AS memberId
       FROM match_seats ${seatOwner} WHERE match_id = ? ORDER BY seat`,
      matchId,
    );
  }

  /** Changes with a tournament's name, its edits and corrected names, and not with its results. */
  changeMark(tournamentId: number): string {
    const logged = (type: string) => `FROM tournament_log
      WHERE tournament_id = tournaments.id AND entry ->> 'type' = '${type}'`;
    // Only edits are indexed, and without one there can be no undo.
    const row = this.connection.get(
      `SELECT name, (SELECT max(id) FROM corrections) AS corrections,
         (SELECT count(*) ${logged('edit')}) AS edits,
         CASE WHEN EXISTS (SELECT 1 ${logged('edit')})
           THEN (SELECT count(*) ${logged('undo')}) END AS undos
       FROM tournaments WHERE id = ?`,
      tournamentId,
    );
    return JSON.stringify(row);
  }
}
