import type { Language } from '@shared/languages';
import type { HandInStatus } from '@shared/room/api';
import type { Connection } from './connection';

export interface Member {
  readonly id: number;
  readonly name: string;
  readonly joinedAt: number;
  readonly entryId: number | null;
  /** The hand-in that plays. */
  readonly currentNumber: number | null;
}

export interface StoredHandIn {
  readonly memberId: number;
  readonly number: number;
  readonly versionId: number;
  readonly handedInAt: number;
  /** Those that are `replaced` or `rejected` were never run. */
  readonly stage: HandInStatus | 'replaced' | 'rejected';
  readonly problem: string | null;
  readonly fix: string | null;
  readonly language: Language;
  readonly mainFile: string;
}

export interface NamedHandIn extends StoredHandIn {
  readonly name: string;
}

export interface DuePractice {
  readonly versionId: number;
  /** Null where there is nobody else to play. */
  readonly opponentId: number | null;
}

type HandInKey = Pick<StoredHandIn, 'memberId' | 'number'>;

const selectMembers = `
  SELECT id, name, joined_at AS joinedAt, entry_id AS entryId, current_number AS currentNumber
  FROM room_members WHERE room_id = ? AND NOT is_removed`;
const selectHandIns = `
  SELECT member_id AS memberId, name, hand_in.number, version_id AS versionId,
    handed_in_at AS handedInAt, stage, problem, fix, language, main_file AS mainFile
  FROM room_hand_ins AS hand_in
  JOIN room_members AS member ON member.id = member_id
  JOIN versions ON versions.id = version_id`;
const inRoom = 'room_id = ? AND NOT is_removed';

/** The people of rooms, and their hand-ins. Lists leave out whoever was removed. */
export class RoomMemberStore {
  constructor(private readonly connection: Connection) {}

  /** In order of joining. */
  list(roomId: number): Member[] {
    return this.connection.all<Member>(`${selectMembers} ORDER BY id`, roomId);
  }

  count(roomId: number): number {
    const sql = `SELECT count(*) AS count FROM room_members WHERE ${inRoom}`;
    return this.connection.get<{ count: number }>(sql, roomId)?.count ?? 0;
  }

  find(roomId: number, id: number): Member | undefined {
    return this.connection.get<Member>(`${selectMembers} AND id = ?`, roomId, id);
  }

  withName(roomId: number, nameKey: string): Member | undefined {
    return this.connection.get<Member>(`${selectMembers} AND name_key = ?`, roomId, nameKey);
  }

  withToken(roomId: number, tokenHash: string): Member | undefined {
    return this.connection.get<Member>(`${selectMembers} AND token_hash = ?`, roomId, tokenHash);
  }

  removed(roomId: number): Pick<Member, 'id' | 'name' | 'entryId'>[] {
    const sql = `SELECT id, name, entry_id AS entryId FROM room_members
      WHERE room_id = ? AND is_removed ORDER BY id`;
    return this.connection.all(sql, roomId);
  }

  add(roomId: number, name: string, nameKey: string, tokenHash: string): number {
    const sql = `INSERT INTO room_members (room_id, name, name_key, token_hash, joined_at)
      VALUES (?, ?, ?, ?, ?)`;
    return this.connection.run(sql, roomId, name, nameKey, tokenHash, Date.now());
  }

  rename(id: number, name: string, nameKey: string): void {
    const sql = 'UPDATE room_members SET name = ?, name_key = ? WHERE id = ?';
    this.connection.run(sql, name, nameKey, id);
  }

  setToken(id: number, tokenHash: string): void {
    this.connection.run('UPDATE room_members SET token_hash = ? WHERE id = ?', tokenHash, id);
  }

  setRemoved(id: number, isRemoved: boolean): void {
    const sql = 'UPDATE room_members SET is_removed = ? WHERE id = ?';
    this.connection.run(sql, Number(isRemoved), id);
  }

  setEntry(id: number, entryId: number): void {
    this.connection.run('UPDATE room_members SET entry_id = ? WHERE id = ?', entryId, id);
  }

  /** The choice holds against every hand-in so far, also one whose trial has yet to end. */
  choose({ memberId, number }: HandInKey): void {
    this.connection.run(
      `UPDATE room_members SET current_number = ?,
         chosen_after = (SELECT max(number) FROM room_hand_ins WHERE member_id = id)
       WHERE id = ?`,
      number,
      memberId,
    );
  }

  /** Makes a hand-in current, unless a newer one is, or its author has chosen another since. */
  promote({ memberId, number }: HandInKey): void {
    this.connection.run(
      `UPDATE room_members SET current_number = ?
       WHERE id = ? AND max(chosen_after, coalesce(current_number, 0)) < ?`,
      number,
      memberId,
      number,
    );
  }

  practiceOf(id: number): DuePractice | null {
    const sql = 'SELECT practice FROM room_members WHERE id = ? AND NOT is_removed';
    const practice = this.connection.get<{ practice: string | null }>(sql, id)?.practice;
    return practice ? (JSON.parse(practice) as DuePractice) : null;
  }

  setPractice(id: number, practice: DuePractice | null): void {
    const sql = 'UPDATE room_members SET practice = ? WHERE id = ?';
    this.connection.run(sql, practice && JSON.stringify(practice), id);
  }

  /** Returns its number. */
  addHandIn(memberId: number, versionId: number): number {
    const sql = 'SELECT max(number) AS last FROM room_hand_ins WHERE member_id = ?';
    const number = (this.connection.get<{ last: number | null }>(sql, memberId)?.last ?? 0) + 1;
    this.connection.run(
      `INSERT INTO room_hand_ins VALUES (?, ?, ?, ?, 'waiting', NULL, NULL)`,
      memberId,
      number,
      versionId,
      Date.now(),
    );
    return number;
  }

  saveHandIn({ memberId, number, versionId, stage, problem, fix }: StoredHandIn): void {
    const sql = `UPDATE room_hand_ins SET version_id = ?, stage = ?, problem = ?, fix = ?
      WHERE member_id = ? AND number = ?`;
    this.connection.run(sql, versionId, stage, problem, fix, memberId, number);
  }

  handIn({ memberId, number }: HandInKey): NamedHandIn | undefined {
    const sql = `${selectHandIns} WHERE member_id = ? AND hand_in.number = ?`;
    return this.connection.get<NamedHandIn>(sql, memberId, number);
  }

  /** Newest first. */
  handInsOf(memberId: number): StoredHandIn[] {
    const sql = `${selectHandIns} WHERE member_id = ? ORDER BY hand_in.number DESC`;
    return this.connection.all<StoredHandIn>(sql, memberId);
  }

  /** A member's that have had no trial yet, oldest first. */
  untriedOf(memberId: number): NamedHandIn[] {
    const sql = `${selectHandIns} WHERE member_id = ? AND NOT is_removed
      AND +stage IN ('waiting', 'needs-approval') ORDER BY hand_in.number`;
    return this.connection.all<NamedHandIn>(sql, memberId);
  }

  /** Everyone's, oldest first. */
  untried(roomId: number): NamedHandIn[] {
    const sql = `${selectHandIns} WHERE ${inRoom} AND stage IN ('waiting', 'needs-approval')
      ORDER BY hand_in.rowid`;
    return this.connection.all<NamedHandIn>(sql, roomId);
  }

  /** Each member's that plays. */
  current(roomId: number): NamedHandIn[] {
    const sql = `${selectHandIns} WHERE ${inRoom} AND hand_in.number = current_number`;
    return this.connection.all<NamedHandIn>(sql, roomId);
  }

  /** Each member's newest, the newest of them first. */
  latest(roomId: number): NamedHandIn[] {
    const sql = `${selectHandIns} WHERE ${inRoom} AND hand_in.number =
      (SELECT max(number) FROM room_hand_ins WHERE member_id = member.id)
      ORDER BY hand_in.rowid DESC`;
    return this.connection.all<NamedHandIn>(sql, roomId);
  }

  /** How many of a member's trials have failed since one passed. */
  failuresInARow(memberId: number): number {
    const sql = `SELECT count(*) AS count FROM room_hand_ins
      WHERE member_id = ? AND +stage = 'failed' AND number > coalesce(
        (SELECT max(number) FROM room_hand_ins WHERE member_id = ? AND +stage = 'ready'), 0)`;
    return this.connection.get<{ count: number }>(sql, memberId, memberId)?.count ?? 0;
  }

  /** The version of a member's newest hand-in that has had its trial. */
  lastTried(memberId: number): number | null {
    const sql = `SELECT version_id AS id FROM room_hand_ins
      WHERE member_id = ? AND +stage IN ('ready', 'failed') ORDER BY number DESC LIMIT 1`;
    return this.connection.get<{ id: number }>(sql, memberId)?.id ?? null;
  }

  /** The versions that a room has yet to try, or has passed over. */
  versionsNotTried(roomId: number): Set<number> {
    const rows = this.connection.all<{ id: number }>(
      `SELECT version_id AS id FROM room_hand_ins JOIN room_members ON id = member_id
       WHERE room_id = ? AND stage NOT IN ('ready', 'failed')`,
      roomId,
    );
    return new Set(rows.map(({ id }) => id));
  }
}
