import type { FollowedSource } from '@shared/records/entries';
import type { Connection } from './connection';

export class FollowedSourceStore {
  constructor(private readonly connection: Connection) {}

  list(): FollowedSource[] {
    return this.connection.all<FollowedSource>(
      `SELECT entry_id AS entryId, path, problem, same_as_id AS sameAsId FROM followed_sources
       ORDER BY entry_id`,
    );
  }

  put({ entryId, path, problem, sameAsId = null }: FollowedSource): void {
    const sql = 'INSERT OR REPLACE INTO followed_sources VALUES (?, ?, ?, ?)';
    this.connection.run(sql, entryId, path, problem, sameAsId);
  }

  remove(entryId: number): void {
    this.connection.run('DELETE FROM followed_sources WHERE entry_id = ?', entryId);
  }
}
