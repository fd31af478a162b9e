import { itemAt } from '@shared/collections';
import type {
  EntryRecord,
  FileSummary,
  SavedVersion,
  VersionChange,
  VersionRecord,
} from '@shared/records/entries';
import type { MainChoice } from '@shared/records/main-choice';
import { type BotFile, type BotSource, hashOf, startingFrom } from '@main/files/bot-source';
import { sha256 } from '@main/files/hash';
import type { Connection } from './connection';
import { type Credit, Credits } from './credits';
import { found } from './found';

/** An entry is a game, a person and a name. The same three again make a new version. */
export interface EntryIdentity extends Credit {
  readonly description?: string;
  readonly isHouse?: boolean;
  /** Of a house bot: it comes from a version of a pack that has been approved. */
  readonly isOfApprovedPack?: boolean;
}

type EntryRow = Pick<EntryRecord, 'id' | 'game' | 'name' | 'author' | 'personId' | 'description'> &
  Omit<VersionRecord, 'id' | 'entryId'> & {
    isHouse: number;
    isArchived: number;
    versionId: number;
  };

/** Each with its latest version. */
const selectEntries = `
  SELECT entries.id, game, name, author, person_id AS personId, description,
    is_house AS isHouse, is_archived AS isArchived,
    versions.id AS versionId, number, hash, language, main_file AS mainFile,
    versions.created_at AS createdAt
  FROM credited_entries AS entries JOIN versions ON entry_id = entries.id
    AND number = (SELECT max(number) FROM versions WHERE entry_id = entries.id)`;
const selectVersions = `
  SELECT id, entry_id AS entryId, number, hash, language, main_file AS mainFile,
    created_at AS createdAt
  FROM versions`;

export class EntryStore {
  private readonly credits: Credits;

  constructor(private readonly connection: Connection) {
    this.credits = new Credits(connection);
  }

  /** In order of submission. */
  list(): EntryRecord[] {
    return this.connection.all<EntryRow>(`${selectEntries} ORDER BY entries.id`).map(toRecord);
  }

  get(id: number): EntryRecord {
    const row = this.connection.get<EntryRow>(`${selectEntries} WHERE entries.id = ?`, id);
    return toRecord(found(row, 'entry', id));
  }

  /** In the order asked for. One query for a whole field is far quicker than one for each. */
  getAll(ids: readonly number[]): EntryRecord[] {
    return this.withIds<EntryRow>(`${selectEntries} WHERE entries.id`, 'entry', ids).map(toRecord);
  }

  /** The entry that a hand-in would be a version of, even if it has been renamed since. */
  find(credit: Credit): EntryRecord | null {
    const { entryId } = itemAt(this.credits.destinationsOf([credit]), 0);
    return entryId === null ? null : this.get(entryId);
  }

  version(id: number): VersionRecord {
    const row = this.connection.get<VersionRecord>(`${selectVersions} WHERE id = ?`, id);
    return found(row, 'bot version', id);
  }

  /** In the order asked for. */
  versions(ids: readonly number[]): VersionRecord[] {
    return this.withIds<VersionRecord>(`${selectVersions} WHERE id`, 'bot version', ids);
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
    const hasItsMainFile = source.files.some(({ path }) => path === latest.mainFile);
    const earlier = this.mainChoice(latest.id);
    if (hasItsMainFile && (earlier?.by === 'person' || earlier?.by === 'remembered'))
      return startingFrom(source, latest, 'remembered');
    if (source.choice?.by !== 'guess') return source;
    const held = this.versionWithFiles(latest.entryId, source);
    if (!held) return source;
    const [same, choice] = [startingFrom(source, held, 'guess'), this.mainChoice(held.id)];
    return choice?.by === 'trial' ? { ...same, choice } : same;
  }

  /** For files that are to be the newest version, even if an older one has them. */
  save(identity: EntryIdentity, source: BotSource): SavedVersion {
    const saved = itemAt(this.saveAll([{ ...identity, source }]), 0);
    if (saved.change !== 'older-version') return saved;
    return this.makeNewest(saved.entry.id, this.source(saved.version.id));
  }

  /** Bots that are handed in together. All are saved, or none. */
  saveAll(bots: readonly (EntryIdentity & { readonly source: BotSource })[]): SavedVersion[] {
    return this.connection.transaction(() =>
      this.credits.destinationsOf(bots).map((destination, index) => {
        const bot = itemAt(bots, index);
        const { description = '', isHouse = false, source } = bot;
        const id = this.credits.settle(bot, destination, isHouse);
        const sql = 'UPDATE entries SET is_archived = 0, description = ? WHERE id = ?';
        this.connection.run(sql, description, id);
        if (!isHouse) return this.addTo(id, source);
        // Only our own code starts out approved, and not an import that takes a house bot's name.
        const saved = this.makeNewest(id, source);
        this.claimForHouse(saved.version, bot.isOfApprovedPack);
        return { ...saved, entry: this.get(id) };
      }),
    );
  }

  /** Files that an older version has are that version: they do not become the newest. */
  addTo(entryId: number, given: BotSource): SavedVersion {
    return this.connection.transaction(() => {
      const latest = this.latestVersion(entryId);
      const source = this.withEarlierChoice(given, latest);
      const version = this.versionWith(entryId, hashOf(source));
      if (!version || version.id === latest?.id) return this.makeNewest(entryId, source);
      return { entry: this.get(entryId), version, change: 'older-version' };
    });
  }

  /** Even if an older version has the same files. */
  makeNewest(entryId: number, source: BotSource): SavedVersion {
    return this.connection.transaction(() => {
      const latest = this.latestVersion(entryId);
      const hash = hashOf(source);
      const saved = (change: VersionChange) => {
        const entry = this.get(entryId);
        return { entry, version: entry.current, change };
      };
      if (latest?.hash === hash) {
        if (source.choice) this.setMainChoice(latest.id, source.choice);
        // A guess is tried again, so that the other programs get their turn.
        if (source.choice?.by === 'guess')
          this.connection.run('DELETE FROM trials WHERE version_id = ?', latest.id);
        return saved('unchanged');
      }
      this.addVersion(entryId, (latest?.number ?? 0) + 1, hash, source);
      return saved(latest ? 'new-version' : 'new-entry');
    });
  }

  /** Always a new version, even of the same files as the newest. Returns its id. */
  append(entryId: number, source: BotSource): number {
    return this.connection.transaction(() => {
      const number = (this.latestVersion(entryId)?.number ?? 0) + 1;
      return this.addVersion(entryId, number, hashOf(source), source);
    });
  }

  /** The newest of those that have these files. */
  versionWith(entryId: number, hash: string): VersionRecord | undefined {
    const sql = `${selectVersions} WHERE entry_id = ? AND hash = ? ORDER BY number DESC LIMIT 1`;
    return this.connection.get<VersionRecord>(sql, entryId, hash);
  }

  setArchived(id: number, isArchived: boolean): void {
    this.connection.run('UPDATE entries SET is_archived = ? WHERE id = ?', Number(isArchived), id);
  }

  private withIds<Row extends { readonly id: number }>(
    selectWhereId: string,
    kind: string,
    ids: readonly number[],
  ): Row[] {
    const sql = `${selectWhereId} IN (SELECT value FROM json_each(?))`;
    const rows = this.connection.all<Row>(sql, JSON.stringify(ids));
    const byId = new Map(rows.map((row) => [row.id, row]));
    return ids.map((id) => found(byId.get(id), kind, id));
  }

  /** A house bot may first have come in with an imported tournament. */
  private claimForHouse({ id, entryId }: VersionRecord, isOfApprovedPack = false): void {
    this.connection.run('UPDATE entries SET is_house = 1 WHERE id = ?', entryId);
    // Ringside's own are trusted. Those of a pack that a user brought are trusted as far as it is.
    this.connection.run(
      `UPDATE versions SET is_approved = 1 WHERE id = ? AND (? OR NOT EXISTS (
         SELECT 1 FROM entries JOIN packs USING (game) WHERE entries.id = ? AND origin != 'shipped'))`,
      id,
      Number(isOfApprovedPack),
      entryId,
    );
  }

  private addVersion(entryId: number, number: number, hash: string, source: BotSource): number {
    const versionId = this.connection.run(
      `INSERT INTO versions (entry_id, number, hash, language, main_file, created_at)
       VALUES (?, ?, ?, ?, ?, ?)`,
      entryId,
      number,
      hash,
      source.language,
      source.mainFile,
      Date.now(),
    );
    if (source.choice) this.setMainChoice(versionId, source.choice);
    for (const { path, content } of source.files) {
      const blobHash = sha256(content);
      this.connection.run('INSERT OR IGNORE INTO blobs VALUES (?, ?)', blobHash, content);
      this.connection.run('INSERT INTO version_files VALUES (?, ?, ?)', versionId, path, blobHash);
    }
    return versionId;
  }

  /** The newest that has these files, whichever of them it starts from. */
  private versionWithFiles(entryId: number, source: BotSource): VersionRecord | undefined {
    const hashes = new Map<string, string>();
    return this.versionsOf(entryId).find((version) => {
      const key = `${version.language} ${version.mainFile}`;
      if (!hashes.has(key)) hashes.set(key, hashOf(startingFrom(source, version, 'guess')));
      return hashes.get(key) === version.hash;
    });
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
    personId: row.personId,
    description,
    isHouse: row.isHouse === 1,
    isArchived: row.isArchived === 1,
    current: { id: row.versionId, entryId: id, number, hash, language, mainFile, createdAt },
    versionCount: number,
  };
}
