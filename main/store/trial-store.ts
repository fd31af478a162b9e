import type { TrialFault } from '@shared/records/entries';
import type { Language } from '@shared/languages';
import type { Connection } from './connection';

export interface TrialState {
  readonly versionId: number;
  readonly language: Language;
  readonly isApproved: 0 | 1;
  readonly outcome: 'untried' | 'no-referee' | 'ready' | 'failed';
}

/** Which versions have been approved, and how their trials ended. */
export class TrialStore {
  constructor(private readonly connection: Connection) {}

  /** Every version, those that the organiser is most likely waiting for first. */
  states(): TrialState[] {
    return this.connection.all<TrialState>(
      `SELECT versions.id AS versionId, language, is_approved AS isApproved,
         CASE WHEN version_id IS NULL THEN 'untried' WHEN fault IS NULL THEN 'ready'
           WHEN fault ->> 'stoppedByPack' IS NULL THEN 'failed'
           WHEN fault ->> 'stoppedByPack' = packs.hash THEN 'no-referee' ELSE 'untried' END AS outcome
       FROM versions JOIN entries ON entries.id = entry_id
         LEFT JOIN packs USING (game)
         LEFT JOIN trials ON version_id = versions.id
       ORDER BY is_archived, is_house,
         versions.id NOT IN (SELECT version_id FROM current_versions), versions.id`,
    );
  }

  fault(versionId: number): TrialFault | null {
    const sql = 'SELECT fault FROM trials WHERE version_id = ?';
    const fault = this.connection.get<{ fault: string | null }>(sql, versionId)?.fault;
    return fault ? (JSON.parse(fault) as TrialFault) : null;
  }

  save(versionId: number, fault: TrialFault | null): void {
    const sql = 'INSERT OR REPLACE INTO trials VALUES (?, ?)';
    this.connection.run(sql, versionId, fault && JSON.stringify(fault));
  }

  forget(versionId: number): void {
    this.connection.run('DELETE FROM trials WHERE version_id = ?', versionId);
  }

  /** For when something has changed that may have been their cause. */
  forgetFailures(): void {
    this.connection.run('DELETE FROM trials WHERE fault IS NOT NULL');
  }

  /** For when a language's bots are built or run in another way. */
  forgetLanguage(language: Language): void {
    this.connection.run(
      'DELETE FROM trials WHERE version_id IN (SELECT id FROM versions WHERE language = ?)',
      language,
    );
  }

  unapprovedAmong(versionIds: readonly number[]): Set<number> {
    const rows = this.connection.all<{ id: number }>(
      'SELECT id FROM versions WHERE id IN (SELECT value FROM json_each(?)) AND NOT is_approved',
      JSON.stringify(versionIds),
    );
    return new Set(rows.map(({ id }) => id));
  }

  isPackApproved(hash: string): boolean {
    const sql = 'SELECT 1 FROM pack_versions WHERE hash = ? AND is_approved';
    return this.connection.get(sql, hash) !== undefined;
  }

  /** The trials that waited for it are due again. */
  approvePack(hash: string): void {
    this.connection.run('UPDATE pack_versions SET is_approved = 1 WHERE hash = ?', hash);
    this.connection.run(`DELETE FROM trials WHERE fault ->> 'stoppedByPack' = ?`, hash);
  }

  approve(versionIds: readonly number[]): void {
    this.connection.run(
      'UPDATE versions SET is_approved = 1 WHERE id IN (SELECT value FROM json_each(?))',
      JSON.stringify(versionIds),
    );
  }
}
