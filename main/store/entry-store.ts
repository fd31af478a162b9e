import type {
  EntryRecord,
  FileSummary,
  VersionChange,
  VersionRecord,
} from '@shared/records/entries';
import type { MainChoice } from '@shared/records/main-choice';
import { type BotFile, type BotSource, hashOf, startingFrom } from '@main/files/bot-source';
import { sha256 } from '@main/files/hash';
import type { Connection } from './connection';
import { found } from './found';

/** An entry is a game, an author and a name. The same three again make a new version. */
export interface EntryIdentity {
  readonly game: string;
  readonly author: string;
  readonly name: string;
  readonly description?: string;
  readonly isHouse?: boolean;
}

type EntryRow = Pick<EntryRecord, 'id' | 'game' | 'name' | 'author' | 'description'> &
  Omit<VersionRecord, 'id' | 'entryId'> & {
    isHouse: number;
    isArchived: number;
    versionId: number;
  };

/** Each with its latest version. */
const selectEntries = `
  SELECT entries.id, game, name, author, description, is_house AS isHouse, is_archived AS isArchived,
    versions.id AS versionId, number, hash, language, main_file AS mainFile,
    versions.created_at AS createdAt
  FROM entries JOIN versions ON entry_id = entries.id
    AND number = (SELECT max(number) FROM versions WHERE entry_id = entries.id)`;
const selectVersions = `
  SELECT id, entry_id AS entryId, number, hash, language, main_file AS mainFile,
    created_at AS createdAt
  FROM versions`;

export class EntryStore {
  constructor(private readonly connection: Connection) {}

  /** In order of submission. */
  list(): EntryRecord[] {
    return this.connection.all<EntryRow>(`${selectEntries} ORDER BY entries.id`).map(toRecord);
  }

  get(id: number): EntryRecord {
    const row = this.connection.get<EntryRow>(`${selectEntries} WHERE entries.id = ?`, id);
    return toRecord(found(row, 'entry', id));
  }

  find({ game, author, name }: EntryIdentity): EntryRecord | null {
    const sql = `${selectEntries} WHERE game = ? AND author = ? AND name = ?`;
    const row = this.connection.get<EntryRow>(sql, game, author, name);
    return row ? toRecord(row) : null;
  }

  version(id: number): VersionRecord {
    const row = this.connection.get<VersionRecord>(`${selectVersions} WHERE id = ?`, id);
    return found(row, 'bot version', id);
  }

  ownerOf(versionId: number): EntryRecord {
    return this.get(this.version(versionId).entryId);
  }

  /** Newest first. */
  versionsOf(entryId: number): VersionRecord[] {
    const sql = `${selectVersions} WHERE entry_id = ? ORDER BY number DESC`;
    return this.connection.all<VersionRecord>(sql, entryId);
  }

  fileSummaries(versionId: number): FileSummary[] {
    return this.connection.all<FileSummary>(
      `SELECT path, length(content) AS size, hash FROM version_files JOIN blobs ON hash = blob_hash
       WHERE version_id = ? ORDER BY path`,
      versionId,
    );
  }

  fileContent(versionId: number, path: string): Uint8Array {
    const file = this.connection.get<Pick<BotFile, 'content'>>(
      `SELECT content FROM version_files JOIN blobs ON hash = blob_hash
       WHERE version_id = ? AND path = ?`,
      versionId,
      path,
    );
    return found(file, 'such file in the bot version', versionId).content;
  }

  files(versionId: number): BotFile[] {
    return this.connection.all<BotFile>(
      `SELECT path, content FROM version_files JOIN blobs ON hash = blob_hash
       WHERE version_id = ? ORDER BY path`,
      versionId,
    );
  }

  source(versionId: number): BotSource {
    const { language, mainFile } = this.version(versionId);
    const choice = this.mainChoice(versionId);
    return { language, mainFile, files: this.files(versionId), ...(choice && { choice }) };
  }

  mainChoice(versionId: number): MainChoice | null {
    const sql = 'SELECT main_choice AS choice FROM versions WHERE id = ?';
    const choice = this.connection.get<{ choice: string | null }>(sql, versionId)?.choice;
    return choice ? (JSON.parse(choice) as MainChoice) : null;
  }

  setMainChoice(versionId: number, choice: MainChoice): void {
    const sql = 'UPDATE versions SET main_choice = ? WHERE id = ?';
    this.connection.run(sql, JSON.stringify(choice), versionId);
  }

  /**
   * What `source` becomes as the version after `latest`. A main file that a person chose holds for
   * as long as it exists, and the same files are never guessed at differently.
   */
  withEarlierChoice(source: BotSource, latest: VersionRecord | undefined): BotSource {
    if (!latest || source.choice?.by === 'person') return source;
    if (!source.files.some(({ path }) => path === latest.mainFile)) return source;
    const earlier = this.mainChoice(latest.id);
    if (earlier?.by === 'person' || earlier?.by === 'remembered')
      return startingFrom(source, latest, 'remembered');
    if (source.choice?.by !== 'guess') return source;
    const same = startingFrom(source, latest, 'guess');
    if (hashOf(same) !== latest.hash) return source;
    return earlier?.by === 'trial' ? { ...same, choice: earlier } : same;
  }

  save(identity: EntryIdentity, given: BotSource): { entry: EntryRecord; change: VersionChange } {
    return this.connection.transaction(() => {
      const id = this.findOrAddEntry(identity);
      const latest = this.latestVersion(id);
      const source = this.withEarlierChoice(given, latest);
      const hash = hashOf(source);
      if (latest?.hash === hash) {
        // A house bot may first have come in with an imported tournament.
        if (identity.isHouse) this.claimForHouse(latest);
        if (source.choice) this.setMainChoice(latest.id, source.choice);
        // A guess is tried again, so that the other programs get their turn.
        if (source.choice?.by === 'guess')
          this.connection.run('DELETE FROM trials WHERE version_id = ?', latest.id);
        return { entry: this.get(id), change: 'unchanged' };
      }
      this.addVersion(id, (latest?.number ?? 0) + 1, hash, source, identity.isHouse);
      return { entry: this.get(id), change: latest ? 'new-version' : 'new-entry' };
    });
  }

  setArchived(id: number, isArchived: boolean): void {
    this.connection.run('UPDATE entries SET is_archived = ? WHERE id = ?', Number(isArchived), id);
  }

  private claimForHouse({ id, entryId }: VersionRecord): void {
    this.connection.run('UPDATE entries SET is_house = 1 WHERE id = ?', entryId);
    this.connection.run('UPDATE versions SET is_approved = 1 WHERE id = ?', id);
  }

  private findOrAddEntry({ game, author, name, description = '', isHouse }: EntryIdentity): number {
    const row = this.connection.get<{ id: number }>(
      `INSERT INTO entries (game, author, name, description, is_house) VALUES (?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET is_archived = 0, description = excluded.description
       RETURNING id`,
      game,
      author,
      name,
      description,
      Number(isHouse ?? false),
    );
    return found(row, 'entry', 0).id;
  }

  /** Only our own code starts out approved, and not an import that takes a house bot's name. */
  private addVersion(
    entryId: number,
    number: number,
    hash: string,
    source: BotSource,
    isApproved = false,
  ): void {
    const versionId = this.connection.run(
      `INSERT INTO versions (entry_id, number, hash, language, main_file, created_at, is_approved)
       VALUES (?, ?, ?, ?, ?, ?, ?)`,
      entryId,
      number,
      hash,
      source.language,
      source.mainFile,
      Date.now(),
      Number(isApproved),
    );
    if (source.choice) this.setMainChoice(versionId, source.choice);
    for (const { path, content } of source.files) {
      const blobHash = sha256(content);
      this.connection.run('INSERT OR IGNORE INTO blobs VALUES (?, ?)', blobHash, content);
      this.connection.run('INSERT INTO version_files VALUES (?, ?, ?)', versionId, path, blobHash);
    }
  }

  private latestVersion(entryId: number): VersionRecord | undefined {
    const sql = `${selectVersions} WHERE entry_id = ? ORDER BY number DESC LIMIT 1`;
    return this.connection.get<VersionRecord>(sql, entryId);
  }
}

function toRecord(row: EntryRow): EntryRecord {
  const { id, game, name, author, description, number, hash, language, mainFile, createdAt } = row;
  return {
    id,
    game,
    name,
    author,
    description,
    isHouse: row.isHouse === 1,
    isArchived: row.isArchived === 1,
    current: { id: row.versionId, entryId: id, number, hash, language, mainFile, createdAt },
    versionCount: number,
  };
}
