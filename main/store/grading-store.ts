import { stored } from '@shared/games/game';
import type { Played } from '@shared/grading/assessment';
import type { Grading } from '@shared/grading/grading';
import type { GradingRecord } from '@shared/ipc/grading';
import type { MatchResult } from '@shared/records/result';
import type { Connection } from './connection';
import { found } from './found';
import type { GameCatalogue } from './game-catalogue';
import { Labels } from './labels';

export class GradingStore {
  private readonly labels: Labels;

  constructor(
    private readonly connection: Connection,
    private readonly games: GameCatalogue,
  ) {
    this.labels = new Labels(connection);
  }

  create(grading: Grading): number {
    const sql = 'INSERT INTO gradings (created_at, content) VALUES (?, ?)';
    return this.connection.run(sql, Date.now(), JSON.stringify(stored(grading)));
  }

  /** Newest first. */
  list(): GradingRecord[] {
    const rows = this.connection.all<Omit<GradingRecord, 'isArchived'> & { isArchived: number }>(
      `SELECT id, content ->> 'name' AS name, content ->> 'game' AS game, created_at AS createdAt,
         json_array_length(content, '$.groups') AS groupCount, is_archived AS isArchived
       FROM gradings ORDER BY id DESC`,
    );
    return rows.map((row) => ({ ...row, isArchived: row.isArchived === 1 }));
  }

  /** Those that are still as release 0.1.0 stored them. */
  idsToUpgrade(): number[] {
    const sql = `SELECT id FROM gradings WHERE json_type(content, '$.title') IS NULL`;
    return this.connection.all<{ id: number }>(sql).map(({ id }) => id);
  }

  get(id: number): Grading {
    const sql = 'SELECT content FROM gradings WHERE id = ?';
    const row = this.connection.get<{ content: string }>(sql, id);
    return this.labels.onGrading(this.games.revive<Grading>(found(row, 'grading', id).content));
  }

  /** Reads and writes under one lock, so a run in a terminal never undoes a mark given in the window. */
  update(id: number, change: (grading: Grading) => Partial<Grading>): void {
    this.connection.transaction(() => {
      const grading = this.get(id);
      const content = JSON.stringify(stored({ ...grading, ...change(grading) }));
      this.connection.run('UPDATE gradings SET content = ? WHERE id = ?', content, id);
    });
  }

  setArchived(id: number, isArchived: boolean): void {
    this.connection.run('UPDATE gradings SET is_archived = ? WHERE id = ?', Number(isArchived), id);
  }

  played(id: number): Played[] {
    const rows = this.connection.all<Omit<Played, 'result'> & { result: string }>(
      `SELECT group_id AS groupId, contest, match_id AS matchId, elapsed_ms AS elapsedMs, result
       FROM grading_matches JOIN matches ON matches.id = match_id WHERE grading_id = ?`,
      id,
    );
    return rows.map((row) => ({ ...row, result: JSON.parse(row.result) as MatchResult }));
  }

  addPlayed(id: number, { groupId, contest, matchId, elapsedMs }: Omit<Played, 'result'>): void {
    const sql = 'INSERT INTO grading_matches VALUES (?, ?, ?, ?, ?)';
    this.connection.run(sql, id, groupId, contest, matchId, elapsedMs);
  }

  /** The matches themselves stay in the history. */
  forgetPlayed(id: number, groupId: number): void {
    const sql = 'DELETE FROM grading_matches WHERE grading_id = ? AND group_id = ?';
    this.connection.run(sql, id, groupId);
  }
}
