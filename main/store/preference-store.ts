import type { Connection } from './connection';

export class PreferenceStore {
  constructor(private readonly connection: Connection) {}

  get(key: string): string | null {
    const sql = 'SELECT value FROM preferences WHERE key = ?';
    return this.connection.get<{ value: string }>(sql, key)?.value ?? null;
  }

  set(key: string, value: string | null): void {
    if (value === null) this.connection.run('DELETE FROM preferences WHERE key = ?', key);
    else this.connection.run('INSERT OR REPLACE INTO preferences VALUES (?, ?)', key, value);
  }
}
