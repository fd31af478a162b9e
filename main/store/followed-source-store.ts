import type { FollowedSource } from '@shared/records/entries';
import type { Connection } from './connection';

export class FollowedSourceStore {
  constructor(private readonly connection: Connection) {}

  list(): FollowedSource[] {
    return this.connection.all<FollowedSource>(
      'SELECT entry_id AS entryId, path, problem FROM followed_sources ORDER BY entry_id',
    );
  }

  put({ entryId, path, problem }: FollowedSource): void {
    const sql = 'INSERT OR REPLACE INTO followed_sources VALUES (?, ?, ?)';
    this.connection.run(sql, entryId, path, problem);
  }

  remove(entryId: number): void {
    this.connection.run('DELETE FROM followed_sources WHERE entry_id = ?', entryId);
  }
}
