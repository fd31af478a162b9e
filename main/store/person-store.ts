import type { Alias, PersonRecord } from '@shared/records/people';
import type { Connection } from './connection';
import { found } from './found';

type PersonRow = Pick<PersonRecord, 'id' | 'name'> &
  Record<'aliases' | 'entryIds' | 'teamEntryIds', string>;

const selectPeople = `
  SELECT id, name,
    (SELECT json_group_array(json_object('kind', kind, 'text', text) ORDER BY aliases.rowid)
      FROM aliases WHERE person_id = people.id) AS aliases,
    (SELECT json_group_array(entries.id) FROM entries WHERE person_id = people.id) AS entryIds,
    (SELECT json_group_array(entry_id) FROM entry_members WHERE person_id = people.id)
      AS teamEntryIds
  FROM people`;

const ownsHouseBots = 'EXISTS (SELECT 1 FROM entries WHERE person_id = people.id AND is_house)';

/** People, and the names and ids that lead to them. `CorrectionStore` changes them. */
export class PersonStore {
  constructor(private readonly connection: Connection) {}

  /** Oldest first, without the house bots' author, and without a bare name that has no entry. */
  list(): PersonRecord[] {
    const sql = `${selectPeople} WHERE merged_into IS NULL AND NOT ${ownsHouseBots} ORDER BY id`;
    return this.connection
      .all<PersonRow>(sql)
      .map(toRecord)
      .filter(
        (person) => person.entryIds.length + person.teamEntryIds.length + person.aliases.length > 0,
      );
  }

  /** Everyone's, oldest first. */
  names(): Pick<PersonRecord, 'id' | 'name'>[] {
    return this.connection.all('SELECT id, name FROM people WHERE merged_into IS NULL ORDER BY id');
  }

  /** An id outlives a merge: it leads to the person who was kept. */
  get(id: number): PersonRecord {
    const sql = 'SELECT merged_into AS keptId FROM people WHERE id = ?';
    const { keptId } = found(this.connection.get<{ keptId: number | null }>(sql, id), 'person', id);
    if (keptId !== null) return this.get(keptId);
    const row = this.connection.get<PersonRow>(`${selectPeople} WHERE id = ?`, id);
    return toRecord(found(row, 'person', id));
  }

  isHouse(id: number): boolean {
    const sql = `SELECT 1 FROM people WHERE id = ? AND ${ownsHouseBots}`;
    return this.connection.get(sql, id) !== undefined;
  }

  /** Always a new person, even if the name is taken. */
  add(name: string): number {
    return this.connection.run('INSERT INTO people (name) VALUES (?)', name);
  }

  /** Those who have this name, and then those who once had it. */
  named(name: string): PersonRecord[] {
    const sql = 'SELECT id FROM people WHERE name = ? AND merged_into IS NULL ORDER BY id';
    const ids = this.connection.all<{ id: number }>(sql, name).map(({ id }) => id);
    const once = this.holdersOf({ kind: 'name', text: name });
    return [...new Set([...ids, ...once])].map((id) => this.get(id));
  }

  /** An id belongs to one person at most. */
  withId(text: string): PersonRecord | null {
    const [id] = this.holdersOf({ kind: 'id', text });
    return id === undefined ? null : this.get(id);
  }

  /** Leaves an id that is somebody's already with that person. */
  learnIds(id: number, ids: readonly string[]): void {
    for (const text of ids) {
      if (!this.withId(text))
        this.connection.run(`INSERT INTO aliases VALUES (?, 'id', ?)`, id, text);
    }
  }

  private holdersOf({ kind, text }: Alias): number[] {
    const sql = 'SELECT person_id AS id FROM aliases WHERE kind = ? AND text = ? ORDER BY 1';
    return this.connection.all<{ id: number }>(sql, kind, text).map(({ id }) => id);
  }
}

function toRecord({ id, name, aliases, entryIds, teamEntryIds }: PersonRow): PersonRecord {
  return {
    id,
    name,
    aliases: JSON.parse(aliases) as Alias[],
    entryIds: JSON.parse(entryIds) as number[],
    teamEntryIds: JSON.parse(teamEntryIds) as number[],
  };
}
