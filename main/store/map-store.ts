import type { Game } from '@shared/games/game';
import { InputError } from '@shared/input-error';
import type { MapRecord } from '@shared/records/maps';
import type { Connection } from './connection';
import { found } from './found';

type Flag = 'isBuiltIn' | 'isPlayable' | 'isArchived';
type MapRow = Omit<MapRecord, Flag> & Record<Flag, number>;

/** What a version holds. It never changes, as matches refer to it. */
export type MapContent = Pick<MapRecord, 'name' | 'text' | 'isPlayable'>;

const selectVersions = `
  SELECT maps.id, game, name, is_built_in AS isBuiltIn, is_archived AS isArchived,
    map_versions.id AS versionId, text, is_playable AS isPlayable
  FROM maps JOIN map_versions ON map_versions.map_id = maps.id`;
const selectCurrent = `${selectVersions}
  WHERE map_versions.id = (SELECT max(id) FROM map_versions AS other WHERE other.map_id = maps.id)`;

export class MapStore {
  constructor(
    private readonly connection: Connection,
    private readonly currentPackHashes: () => readonly string[] = () => [],
  ) {}

  /**
   * Each at its current version, oldest first. Drafts and archived maps are included. A map that only
   * other versions of a pack have is not.
   */
  list(): MapRecord[] {
    const rows = this.connection.all<MapRow>(
      `${selectCurrent} AND (maps.id NOT IN (SELECT map_id FROM pack_maps) OR maps.id IN (
         SELECT map_id FROM pack_maps WHERE pack_hash IN (SELECT value FROM json_each(?))))
       ORDER BY maps.id`,
      JSON.stringify(this.currentPackHashes()),
    );
    return rows.map(toRecord);
  }

  /** The maps that come with a game. For a pack, those of this very version. */
  builtIn({ id, pack }: Game): MapRecord[] {
    const rows = pack
      ? this.connection.all<MapRow>(
          `${selectVersions} JOIN pack_maps ON pack_maps.map_id = maps.id
           WHERE pack_hash = ? ORDER BY position`,
          pack.hash,
        )
      : this.connection.all<MapRow>(
          `${selectCurrent} AND game = ? AND is_built_in ORDER BY maps.id`,
          id,
        );
    return rows.map(toRecord);
  }

  get(id: number): MapRecord {
    const row = this.connection.get<MapRow>(`${selectCurrent} AND maps.id = ?`, id);
    return toRecord(found(row, 'map', id));
  }

  /** The map as it was at one version, under the name that it had then. */
  version(versionId: number): MapRecord {
    const sql = `${selectVersions} WHERE map_versions.id = ?`;
    return toRecord(found(this.connection.get<MapRow>(sql, versionId), 'map version', versionId));
  }

  /** Every version that goes by a name, built in or not. */
  versionsNamed(game: string, name: string): MapRecord[] {
    const sql = `${selectVersions} WHERE game = ? AND name = ? ORDER BY map_versions.id DESC`;
    return this.connection.all<MapRow>(sql, game, name).map(toRecord);
  }

  /**
   * Saves a playable map from a file. The same game and name again makes a new version, unless
   * that map has been worked on in the window: its drawing may exist nowhere else.
   */
  save(map: Pick<MapRecord, 'game' | 'name' | 'isBuiltIn' | 'text'>): MapRecord {
    const { game, isBuiltIn, text } = map;
    return this.connection.transaction(() => {
      for (const name of numbered(map.name)) {
        const namesake = this.named(game, name).find((other) => other.isBuiltIn === isBuiltIn);
        const content = { name, text, isPlayable: true };
        if (!namesake) return this.addVersion(this.addMap(game, isBuiltIn, true), content);
        if (namesake.text === text) return namesake;
        if (this.followsFile(namesake.id)) return this.addVersion(namesake.id, content);
      }
      throw new Error('No unused map name was found.');
    });
  }

  /** Several versions of a pack are in use at once, so a changed map is a new one, with one version. */
  saveForPack(game: string, { name, text }: Pick<MapRecord, 'name' | 'text'>): MapRecord {
    const same = this.named(game, name).find((map) => map.isBuiltIn && map.text === text);
    return (
      same ?? this.addVersion(this.addMap(game, true, false), { name, text, isPlayable: true })
    );
  }

  /** Always a new map. A name that is taken gets a number. */
  add(game: string, content: MapContent): MapRecord {
    return this.connection.transaction(() => {
      const name = this.freeName(game, content.name);
      return this.addVersion(this.addMap(game, false, false), { ...content, name });
    });
  }

  /** Makes a new version. Played matches keep the old one, and its name. */
  revise(id: number, changes: Partial<MapContent>): MapRecord {
    return this.connection.transaction(() => {
      const current = this.own(id);
      const next = { ...current, ...changes };
      if (next.name !== current.name && this.named(current.game, next.name).length > 0) {
        throw new InputError(`There is already a map called "${next.name}". Choose another name.`);
      }
      if (next.name === current.name && next.text === current.text) return current;
      this.connection.run('UPDATE maps SET follows_file = 0 WHERE id = ?', id);
      return this.addVersion(id, next);
    });
  }

  setArchived(id: number, isArchived: boolean): void {
    const sql = 'UPDATE maps SET is_archived = ? WHERE id = ?';
    this.connection.run(sql, Number(isArchived), this.own(id).id);
  }

  private own(id: number): MapRecord {
    const map = this.get(id);
    if (map.isBuiltIn) throw new InputError(`${map.name} is built in. Duplicate it to change it.`);
    return map;
  }

  private named(game: string, name: string): MapRecord[] {
    const sql = `${selectCurrent} AND game = ? AND name = ?`;
    return this.connection.all<MapRow>(sql, game, name).map(toRecord);
  }

  private freeName(game: string, wanted: string): string {
    const names = numbered(wanted);
    let name = names.next().value;
    while (this.named(game, name).length > 0) name = names.next().value;
    return name;
  }

  private followsFile(id: number): boolean {
    const sql = 'SELECT 1 FROM maps WHERE id = ? AND follows_file AND NOT is_archived';
    return this.connection.get(sql, id) !== undefined;
  }

  private addMap(game: string, isBuiltIn: boolean, followsFile: boolean): number {
    const sql = 'INSERT INTO maps (game, is_built_in, follows_file) VALUES (?, ?, ?)';
    return this.connection.run(sql, game, Number(isBuiltIn), Number(followsFile));
  }

  private addVersion(id: number, { name, text, isPlayable }: MapContent): MapRecord {
    const sql = 'INSERT INTO map_versions (map_id, name, text, is_playable) VALUES (?, ?, ?, ?)';
    return this.version(this.connection.run(sql, id, name, text, Number(isPlayable)));
  }
}

/** A name, and then what to fall back on while each is taken. */
function* numbered(name: string): Generator<string, never> {
  yield name;
  for (let number = 2; ; number++) yield `${name} (${number})`;
}

function toRecord({ isBuiltIn, isPlayable, isArchived, ...row }: MapRow): MapRecord {
  return {
    ...row,
    isBuiltIn: isBuiltIn === 1,
    isPlayable: isPlayable === 1,
    isArchived: isArchived === 1,
  };
}
