import type { MapRecord } from '@shared/ipc/records';
import type { Connection } from './connection';
import { found } from './found';

type MapRow = Omit<MapRecord, 'isBuiltIn'> & { isBuiltIn: number };

const selectVersions = `
  SELECT maps.id, game, name, is_built_in AS isBuiltIn, map_versions.id AS versionId, text
  FROM maps JOIN map_versions ON map_id = maps.id`;
const isCurrent = `
  map_versions.id = (SELECT max(id) FROM map_versions AS other WHERE other.map_id = maps.id)`;

export class MapStore {
  constructor(private readonly connection: Connection) {}

  /** Each at its current version, oldest first. */
  list(): MapRecord[] {
    const sql = `${selectVersions} WHERE ${isCurrent} ORDER BY maps.id`;
    return this.connection.all<MapRow>(sql).map(toRecord);
  }

  /** The map as it was at one version. */
  version(versionId: number): MapRecord {
    const sql = `${selectVersions} WHERE map_versions.id = ?`;
    return toRecord(found(this.connection.get<MapRow>(sql, versionId), 'map version', versionId));
  }

  /** Every version of the maps that go by a name, built in or not. */
  versionsNamed(game: string, name: string): MapRecord[] {
    const sql = `${selectVersions} WHERE game = ? AND name = ? ORDER BY map_versions.id DESC`;
    return this.connection.all<MapRow>(sql, game, name).map(toRecord);
  }

  /** The same game and name again makes a new version. Played matches keep the old one. */
  save({ game, name, isBuiltIn, text }: Omit<MapRecord, 'id' | 'versionId'>): MapRecord {
    return this.connection.transaction(() => {
      const identity = [game, name, Number(isBuiltIn)];
      const current = this.connection.get<MapRow>(
        `${selectVersions} WHERE game = ? AND name = ? AND is_built_in = ? AND ${isCurrent}`,
        ...identity,
      );
      if (current?.text === text) return toRecord(current);
      const mapId =
        current?.id ??
        this.connection.run(
          'INSERT INTO maps (game, name, is_built_in) VALUES (?, ?, ?)',
          ...identity,
        );
      const sql = 'INSERT INTO map_versions (map_id, text) VALUES (?, ?)';
      return this.version(this.connection.run(sql, mapId, text));
    });
  }
}

function toRecord(row: MapRow): MapRecord {
  return { ...row, isBuiltIn: row.isBuiltIn === 1 };
}
