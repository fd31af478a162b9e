import { stored } from '@shared/games/game';
import type { ComparisonRecord } from '@shared/ipc/lab';
import type { ComparisonPlan } from '@shared/lab/plan';
import type { SeatWarning } from '@shared/lab/report';
import type { LabMatch } from '@shared/lab/sample';
import type { Verdict } from '@shared/lab/verdict';
import type { Connection } from './connection';
import { found } from './found';
import type { GameCatalogue } from './game-catalogue';
import { Labels } from './labels';

type ComparisonRow = Omit<ComparisonRecord, 'plan' | 'verdict' | 'isArchived'> & {
  isArchived: number;
  plan: string;
  verdict: string | null;
};

type MatchRow = Omit<LabMatch, 'players' | 'statuses'> & { players: string; statuses: string };

const selectComparisons = `
  SELECT id, created_at AS createdAt, plan, verdict, is_archived AS isArchived,
    (SELECT count(*) FROM comparison_matches WHERE comparison_id = id) AS matchesPlayed
  FROM comparisons`;

export class ComparisonStore {
  private readonly labels: Labels;

  constructor(
    private readonly connection: Connection,
    private readonly games: GameCatalogue,
  ) {
    this.labels = new Labels(connection);
  }

  create(plan: ComparisonPlan): number {
    const sql = 'INSERT INTO comparisons (game, created_at, plan) VALUES (?, ?, ?)';
    return this.connection.run(sql, plan.game.id, Date.now(), JSON.stringify(stored(plan)));
  }

  /** Newest first, of one game or of all. */
  list(game: string | null): ComparisonRecord[] {
    const sql = `${selectComparisons} WHERE game = coalesce(?, game) ORDER BY id DESC`;
    return this.connection.all<ComparisonRow>(sql, game).map((row) => this.toRecord(row));
  }

  get(id: number): ComparisonRecord {
    const row = this.connection.get<ComparisonRow>(`${selectComparisons} WHERE id = ?`, id);
    return this.toRecord(found(row, 'comparison', id));
  }

  addMatch(id: number, { position, matchId, course, players }: Omit<LabMatch, 'statuses'>): void {
    const sql = 'INSERT INTO comparison_matches VALUES (?, ?, ?, ?, ?)';
    this.connection.run(sql, id, position, matchId, course, JSON.stringify(players));
  }

  matches(id: number): LabMatch[] {
    const rows = this.connection.all<MatchRow>(
      `SELECT position, match_id AS matchId, course, players,
         (SELECT json_group_array(status ORDER BY seat) FROM match_seats
          WHERE match_id = comparison_matches.match_id) AS statuses
       FROM comparison_matches WHERE comparison_id = ? ORDER BY position`,
      id,
    );
    return rows.map((row) => ({
      ...row,
      players: JSON.parse(row.players) as LabMatch['players'],
      statuses: JSON.parse(row.statuses) as LabMatch['statuses'],
    }));
  }

  warnings(id: number): SeatWarning[] {
    return this.connection.all<SeatWarning>(
      `SELECT match_id AS matchId, seat, kind, count
       FROM comparison_matches JOIN match_warnings USING (match_id)
       WHERE comparison_id = ? ORDER BY position`,
      id,
    );
  }

  setPlan(id: number, plan: ComparisonPlan): void {
    const sql = 'UPDATE comparisons SET plan = ? WHERE id = ?';
    this.connection.run(sql, JSON.stringify(stored(plan)), id);
  }

  setBlocks(id: number, blocks: number): void {
    const sql = `UPDATE comparisons SET plan = json_set(plan, '$.blocks', CAST(? AS INTEGER)) WHERE id = ?`;
    this.connection.run(sql, blocks, id);
  }

  setVerdict(id: number, verdict: Verdict | null): void {
    const sql = 'UPDATE comparisons SET verdict = ? WHERE id = ?';
    this.connection.run(sql, verdict && JSON.stringify(verdict), id);
  }

  /** Those whose verdict an earlier release stored. */
  idsToUpgrade(): number[] {
    const sql = `SELECT id FROM comparisons WHERE verdict IS NOT NULL AND verdict ->> 'reason' IS NULL`;
    return this.connection.all<{ id: number }>(sql).map(({ id }) => id);
  }

  setArchived(id: number, isArchived: boolean): void {
    const sql = 'UPDATE comparisons SET is_archived = ? WHERE id = ?';
    this.connection.run(sql, Number(isArchived), id);
  }

  private toRecord({ plan, verdict, ...row }: ComparisonRow): ComparisonRecord {
    return {
      ...row,
      isArchived: row.isArchived === 1,
      plan: this.labels.onComparison(this.games.revive<ComparisonPlan>(plan)),
      verdict: verdict === null ? null : (JSON.parse(verdict) as Verdict),
    };
  }
}
