import type { MapDraft, MapDraftRecord } from '@shared/ipc/maps';
import type { Connection } from './connection';

/** The designer's unsaved work, which outlives a crash. */
export class MapDraftStore {
  constructor(private readonly connection: Connection) {}

  /** The latest first. */
  list(): MapDraftRecord[] {
    const sql = `
      SELECT id, game, map_id AS mapId, name, text, unread_text AS unreadText,
        updated_at AS updatedAt
      FROM map_drafts ORDER BY updated_at DESC`;
    return this.connection.all<MapDraftRecord>(sql);
  }

  put({ id, game, mapId, name, text, unreadText = null }: MapDraft): void {
    const sql = `
      INSERT OR REPLACE INTO map_drafts (id, game, map_id, name, text, unread_text, updated_at)
      VALUES (?, ?, ?, ?, ?, ?, ?)`;
    this.connection.run(sql, id, game, mapId, name, text, unreadText, Date.now());
  }

  renameFor(mapId: number, name: string): void {
    this.connection.run('UPDATE map_drafts SET name = ? WHERE map_id = ?', name, mapId);
  }

  discard(id: string): void {
    this.connection.run('DELETE FROM map_drafts WHERE id = ?', id);
  }
}
