import { InputError } from '@shared/input-error';
import {
  newSeason,
  readSeasonName,
  type SeasonChange,
  type SeasonRecord,
} from '@shared/season/season';
import type { Night } from '@shared/season/standings';
import { quoted } from '@shared/words';
import type { Connection } from './connection';
import { found } from './found';

interface SeasonRow extends Pick<SeasonRecord, 'id' | 'name' | 'best'> {
  readonly points: string;
  readonly closesShows: number;
}

const selectSeasons = 'SELECT id, name, points, best, closes_shows AS closesShows FROM seasons';

/** Which tournaments make each season, and how it is scored. Standings are always derived. */
export class SeasonStore {
  constructor(private readonly connection: Connection) {}

  /** Newest first. */
  list(): SeasonRecord[] {
    const rows = this.connection.all<SeasonRow>(`${selectSeasons} ORDER BY id DESC`);
    return rows.map((row) => this.toRecord(row));
  }

  get(id: number): SeasonRecord {
    const row = this.connection.get<SeasonRow>(`${selectSeasons} WHERE id = ?`, id);
    return this.toRecord(found(row, 'season', id));
  }

  idOf(name: string): number | null {
    const sql = 'SELECT id FROM seasons WHERE name = ?';
    return this.connection.get<{ id: number }>(sql, readSeasonName(name))?.id ?? null;
  }

  /** Oldest first. */
  nights(id: number): Night[] {
    return this.connection.all<Night>(
      `SELECT id AS tournamentId, name, created_at AS createdAt
       FROM season_nights JOIN tournaments ON id = tournament_id
       WHERE season_id = ? ORDER BY created_at, id`,
      id,
    );
  }

  make({ name, ...change }: SeasonChange & { readonly name: string }): number {
    return this.connection.transaction(() => {
      const id = this.connection.run(
        'INSERT INTO seasons (name, points, best, closes_shows) VALUES (?, ?, ?, ?)',
        this.freeName(name, null),
        JSON.stringify(newSeason.points),
        newSeason.best,
        Number(newSeason.closesShows),
      );
      this.change(id, change);
      return id;
    });
  }

  /** All of the change is made, or none of it. */
  change(id: number, change: SeasonChange): void {
    this.connection.transaction(() => {
      const old = this.get(id);
      const { name = old.name, points = old.points, best = old.best } = change;
      const { closesShows = old.closesShows, add = [], remove = [] } = change;
      this.connection.run(
        'UPDATE seasons SET name = ?, points = ?, best = ?, closes_shows = ? WHERE id = ?',
        this.freeName(name, id),
        JSON.stringify(points),
        best,
        Number(closesShows),
        id,
      );
      for (const tournamentId of add) {
        const sql = 'SELECT 1 FROM tournaments WHERE id = ?';
        found(this.connection.get(sql, tournamentId), 'tournament', tournamentId);
        this.connection.run('INSERT OR IGNORE INTO season_nights VALUES (?, ?)', id, tournamentId);
      }
      for (const tournamentId of remove) {
        const sql = 'DELETE FROM season_nights WHERE season_id = ? AND tournament_id = ?';
        this.connection.run(sql, id, tournamentId);
      }
    });
  }

  /** Its tournaments stay. Returns what it was. */
  remove(id: number): SeasonRecord {
    return this.connection.transaction(() => {
      const season = this.get(id);
      this.connection.run('DELETE FROM seasons WHERE id = ?', id);
      return season;
    });
  }

  private freeName(typed: string, ownId: number | null): string {
    const name = readSeasonName(typed);
    if ((this.idOf(name) ?? ownId) !== ownId)
      throw new InputError(`There is already a season called ${quoted(name)}.`);
    return name;
  }

  private toRecord(row: SeasonRow): SeasonRecord {
    return {
      ...row,
      points: JSON.parse(row.points) as number[],
      closesShows: row.closesShows === 1,
      tournamentIds: this.nights(row.id).map(({ tournamentId }) => tournamentId),
    };
  }
}
