import { type Game, stored } from '@shared/games/game';
import type { Champion, FinalPlace, TournamentRecord } from '@shared/records/tournaments';
import {
  entriesInTail,
  type PlanAndLog,
  type TournamentDetail,
  type TournamentTail,
} from '@shared/tournament/followed-tournament';
import type { LogEntry } from '@shared/tournament/log';
import type { Plan } from '@shared/tournament/plan';
import type { Connection } from './connection';
import { found } from './found';
import type { GameCatalogue } from './game-catalogue';
import { Labels } from './labels';

type TournamentRow = Omit<TournamentRecord, 'champions' | 'isArchived'> & { isArchived: number };

/** A plan and its log as they are stored, with corrected names. */
export interface TournamentText {
  readonly planJson: string;
  readonly logRows: readonly string[];
}

export interface PlaceTaken extends FinalPlace {
  readonly tournamentId: number;
}

/** As SQLite writes it. */
const noLimit = -1;

const selectTournaments = `
  SELECT id, name, game, format, created_at AS createdAt, entrant_count AS entrantCount,
    is_archived AS isArchived,
    coalesce(match_count, (SELECT count(*) FROM matches WHERE tournament_id = tournaments.id))
      AS matchCount
  FROM tournaments`;

export class TournamentStore {
  private readonly labels: Labels;

  constructor(
    private readonly connection: Connection,
    private readonly games: GameCatalogue,
  ) {
    this.labels = new Labels(connection);
  }

  create(name: string, plan: Plan, createdAt = Date.now()): number {
    return this.connection.transaction(() => {
      const id = this.connection.run(
        `INSERT INTO tournaments (name, game, format, entrant_count, created_at)
         VALUES (?, ?, ?, ?, ?)`,
        name,
        plan.game.id,
        plan.format,
        plan.entrants.length,
        createdAt,
      );
      this.connection.run(
        'INSERT INTO tournament_plans VALUES (?, ?)',
        id,
        JSON.stringify(stored(plan)),
      );
      return id;
    });
  }

  /** Newest first. */
  list(): TournamentRecord[] {
    const sql = `${selectTournaments} ORDER BY tournaments.id DESC`;
    return this.connection.all<TournamentRow>(sql).map((row) => this.toRecord(row));
  }

  get(id: number): TournamentDetail {
    return { ...this.record(id), ...this.parse(this.text(id)) };
  }

  /** For a reader that has the plan and `knownEntries` of the log, or with null, nothing yet. */
  tail(id: number, knownEntries: number | null): TournamentTail {
    const record = this.record(id);
    const rows = this.logRows(id, knownEntries ?? 0, entriesInTail);
    return {
      record,
      game: this.gameOf(record),
      planJson: knownEntries === null ? this.planJson(id) : null,
      logJson: `[${rows.join()}]`,
      hasMore: rows.length === entriesInTail,
    };
  }

  append(id: number, entries: readonly LogEntry[]): void {
    for (const entry of entries) {
      const sql = 'INSERT INTO tournament_log (tournament_id, entry) VALUES (?, ?)';
      this.connection.run(sql, id, JSON.stringify(entry));
    }
  }

  rename(id: number, name: string): void {
    this.connection.run('UPDATE tournaments SET name = ? WHERE id = ?', name, id);
  }

  setArchived(id: number, isArchived: boolean): void {
    const sql = 'UPDATE tournaments SET is_archived = ? WHERE id = ?';
    this.connection.run(sql, Number(isArchived), id);
  }

  setCounts(id: number, entrantCount: number, matchCount: number): void {
    const sql = 'UPDATE tournaments SET entrant_count = ?, match_count = ? WHERE id = ?';
    this.connection.run(sql, entrantCount, matchCount, id);
  }

  /** The log has the last word. This copy lets lists and seasons be read without replaying logs. */
  setPlaces(id: number, places: readonly FinalPlace[]): void {
    this.connection.run('DELETE FROM places WHERE tournament_id = ?', id);
    this.connection.run('DELETE FROM champions WHERE tournament_id = ?', id);
    for (const [position, { entryId, rank, exit }] of places.entries()) {
      const sql = 'INSERT INTO places VALUES (?, ?, ?, ?, ?)';
      this.connection.run(sql, id, position, entryId, rank, exit);
      if (rank === 1) this.connection.run('INSERT INTO champions VALUES (?, ?)', id, entryId);
    }
  }

  /** Best first. Empty until it is finished. */
  places(id: number): FinalPlace[] {
    const sql = `SELECT entry_id AS entryId, rank, exit FROM places
      WHERE tournament_id = ? ORDER BY position`;
    return this.connection.all<FinalPlace>(sql, id);
  }

  /** In every finished tournament, the oldest first, and the best first within one. */
  placesTakenBy(entryIds: readonly number[]): PlaceTaken[] {
    return this.connection.all<PlaceTaken>(
      `SELECT tournament_id AS tournamentId, entry_id AS entryId, rank, exit FROM places
       WHERE entry_id IN (SELECT value FROM json_each(?)) ORDER BY tournament_id, position`,
      JSON.stringify(entryIds),
    );
  }

  idsLackingPlaces(): number[] {
    const sql = `SELECT DISTINCT tournament_id AS id FROM champions
      WHERE NOT EXISTS (SELECT 1 FROM places WHERE places.tournament_id = champions.tournament_id)`;
    return this.connection.all<{ id: number }>(sql).map(({ id }) => id);
  }

  protected text(id: number): TournamentText {
    return { planJson: this.planJson(id), logRows: this.logRows(id, 0, noLimit) };
  }

  protected parse({ planJson, logRows }: TournamentText): PlanAndLog {
    return {
      plan: this.games.revive<Plan>(planJson),
      log: logRows.map((entry) => JSON.parse(entry) as LogEntry),
    };
  }

  protected record(id: number): TournamentRecord {
    const sql = `${selectTournaments} WHERE tournaments.id = ?`;
    return this.toRecord(found(this.connection.get<TournamentRow>(sql, id), 'tournament', id));
  }

  /** A plan can be large, so only a pack's is read, for its version. */
  private gameOf({ id, game }: TournamentRecord): Game {
    if (!this.games.pack(game)) return this.games.pinned({ game });
    const sql = `SELECT plan ->> 'packHash' AS packHash FROM tournament_plans WHERE tournament_id = ?`;
    return this.games.pinned({ game, ...this.connection.get<{ packHash: string }>(sql, id) });
  }

  private planJson(id: number): string {
    const sql = 'SELECT plan FROM tournament_plans WHERE tournament_id = ?';
    const { plan } = found(this.connection.get<{ plan: string }>(sql, id), 'tournament', id);
    return this.labels.onPlan(id, plan);
  }

  private logRows(id: number, skipped: number, most: number): string[] {
    const sql =
      'SELECT entry FROM tournament_log WHERE tournament_id = ? ORDER BY id LIMIT ? OFFSET ?';
    const rows = this.connection.all<{ entry: string }>(sql, id, most, skipped);
    return this.labels.onLog(
      id,
      rows.map(({ entry }) => entry),
    );
  }

  private toRecord(row: TournamentRow): TournamentRecord {
    const champions = this.connection.all<Champion>(
      `SELECT name, author FROM champions JOIN credited_entries AS entries ON entries.id = entry_id
       WHERE tournament_id = ? ORDER BY champions.rowid`,
      row.id,
    );
    return { ...row, isArchived: row.isArchived === 1, champions };
  }
}
