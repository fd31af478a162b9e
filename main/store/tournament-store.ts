import type { TournamentDetail, TournamentRecord } from '@shared/ipc/records';
import type { LogEntry } from '@shared/tournament/log';
import type { Plan } from '@shared/tournament/plan';
import type { Connection } from './connection';
import { found } from './found';

type TournamentRow = Omit<TournamentRecord, 'champion'> & {
  championName: string | null;
  championAuthor: string;
};

const selectTournaments = `
  SELECT tournaments.id, tournaments.name, tournaments.game, format, created_at AS createdAt,
    entrant_count AS entrantCount, entries.name AS championName, entries.author AS championAuthor,
    (SELECT count(*) FROM matches WHERE tournament_id = tournaments.id) AS matchCount
  FROM tournaments LEFT JOIN entries ON entries.id = champion_id`;

export class TournamentStore {
  constructor(private readonly connection: Connection) {}

  create(name: string, plan: Plan): number {
    return this.connection.run(
      `INSERT INTO tournaments (name, game, format, entrant_count, created_at, plan)
       VALUES (?, ?, ?, ?, ?, ?)`,
      name,
      plan.game,
      plan.format,
      plan.entrants.length,
      Date.now(),
      JSON.stringify(plan),
    );
  }

  /** Newest first. */
  list(): TournamentRecord[] {
    const sql = `${selectTournaments} ORDER BY tournaments.id DESC`;
    return this.connection.all<TournamentRow>(sql).map(toRecord);
  }

  get(id: number): TournamentDetail {
    const sql = `${selectTournaments} WHERE tournaments.id = ?`;
    const record = toRecord(found(this.connection.get<TournamentRow>(sql, id), 'tournament', id));
    const stored = this.connection.get<{ plan: string }>(
      'SELECT plan FROM tournaments WHERE id = ?',
      id,
    );
    const rows = this.connection.all<{ entry: string }>(
      'SELECT entry FROM tournament_log WHERE tournament_id = ? ORDER BY id',
      id,
    );
    return {
      ...record,
      plan: JSON.parse(found(stored, 'tournament', id).plan) as Plan,
      log: rows.map(({ entry }) => JSON.parse(entry) as LogEntry),
    };
  }

  append(id: number, entries: readonly LogEntry[]): void {
    for (const entry of entries) {
      const sql = 'INSERT INTO tournament_log (tournament_id, entry) VALUES (?, ?)';
      this.connection.run(sql, id, JSON.stringify(entry));
    }
  }

  /** The log has the last word. This copy lets a list show champions without replaying every log. */
  setChampion(id: number, entryId: number | null): void {
    this.connection.run('UPDATE tournaments SET champion_id = ? WHERE id = ?', entryId, id);
  }
}

function toRecord({ championName, championAuthor, ...row }: TournamentRow): TournamentRecord {
  const champion = championName === null ? null : { name: championName, author: championAuthor };
  return { ...row, champion };
}
