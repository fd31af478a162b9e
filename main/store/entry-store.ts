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

type EntryRow = Omit<EntryRecord, 'isHouse' | 'isArchived' | 'current'> &
  Omit<VersionRecord, 'id' | 'entryId'> & {
    isHouse: number;
    isArchived: number;
    versionId: number;
  };

/** Each with its current version. */
const selectEntries = `
  SELECT entries.id, game, name, author, person_id AS personId, description,
    is_house AS isHouse, is_archived AS isArchived,
    versions.id AS versionId, number, hash, language, main_file AS mainFile,
    versions.created_at AS createdAt, label, note,
    (SELECT max(number) FROM versions WHERE entry_id = entries.id) AS versionCount
  FROM credited_entries AS entries
  JOIN current_versions ON current_versions.entry_id = entries.id
  JOIN versions ON versions.id = version_id`;
const selectVersions = `
  SELECT id, entry_id AS entryId, number, hash, language, main_file AS mainFile,
    created_at AS createdAt, label, note
  FROM versions`;
const selectCurrentId = 'SELECT version_id FROM current_versions WHERE entry_id = ?';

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

  /** It stays so until another is chosen, or a new version is added. */
  makeCurrent(versionId: number): void {
    const { entryId } = this.version(versionId);
    const sql = 'UPDATE entries SET chosen_version_id = ? WHERE id = ?';
    this.connection.run(sql, versionId, entryId);
  }

  describe(versionId: number, { label, note }: Pick<VersionRecord, 'label' | 'note'>): void {
    const sql = 'UPDATE versions SET label = ?, note = ? WHERE id = ?';
    this.connection.run(sql, label, note, versionId);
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
   * What `source` becomes as the version after `current`. A main file that a person chose holds for
   * as long as it exists, and the same files are never guessed at differently.
   */
  withEarlierChoice(source: BotSource, current: VersionRecord | undefined): BotSource {
    if (!current || source.choice?.by === 'person') return source;
    const held = this.versionWithFiles(current, source);
    // Files that were left behind by going back must not return as a new version.
    if (held && held.number > current.number) return this.source(held.id);
    const hasItsMainFile = source.files.some(({ path }) => path === current.mainFile);
    const earlier = this.mainChoice(current.id);
    if (hasItsMainFile && (earlier?.by === 'person' || earlier?.by === 'remembered'))
      return startingFrom(source, current, 'remembered');
    if (!held || source.choice?.by !== 'guess') return source;
    const [same, choice] = [startingFrom(source, held, 'guess'), this.mainChoice(held.id)];
    return choice?.by === 'trial' ? { ...same, choice } : same;
  }

  /** For files that are to be the current version, even if an older one has them. */
  save(identity: EntryIdentity, source: BotSource): SavedVersion {
    const saved = itemAt(this.saveAll([{ ...identity, source }]), 0);
    if (saved.change !== 'older-version') return saved;
    return this.saveAsCurrent(saved.entry.id, this.source(saved.version.id));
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
        const saved = this.saveAsCurrent(id, source);
        this.claimForHouse(saved.version, bot.isOfApprovedPack);
        return { ...saved, entry: this.get(id) };
      }),
    );
  }

  /** Files that another version has are that version: it does not become current. */
  addTo(entryId: number, given: BotSource): SavedVersion {
    return this.connection.transaction(() => {
      const current = this.currentVersion(entryId);
      const source = this.withEarlierChoice(given, current);
      const version = this.versionWith(entryId, hashOf(source));
      if (!version || version.id === current?.id) return this.saveAsCurrent(entryId, source);
      return { entry: this.get(entryId), version, change: 'older-version' };
    });
  }

  /** A new version, unless the current one has the same files. */
  saveAsCurrent(entryId: number, source: BotSource): SavedVersion {
    return this.connection.transaction(() => {
      const current = this.currentVersion(entryId);
      const hash = hashOf(source);
      const saved = (change: VersionChange) => {
        const entry = this.get(entryId);
        return { entry, version: entry.current, change };
      };
      if (current?.hash === hash) {
        if (source.choice) this.setMainChoice(current.id, source.choice);
        // A guess is tried again, so that the other programs get their turn.
        if (source.choice?.by === 'guess')
          this.connection.run('DELETE FROM trials WHERE version_id = ?', current.id);
        return saved('unchanged');
      }
      this.addVersion(entryId, hash, source);
      return saved(current ? 'new-version' : 'new-entry');
    });
  }

  /** Always a new version, even of the same files as the current one. Returns its id. */
  append(entryId: number, source: BotSource): number {
    return this.connection.transaction(() => this.addVersion(entryId, hashOf(source), source));
  }

  /** Of those that have these files, the current one, or else the newest. */
  versionWith(entryId: number, hash: string): VersionRecord | undefined {
    const sql = `${selectVersions} WHERE entry_id = ? AND hash = ?
      ORDER BY id = (${selectCurrentId}) DESC, number DESC LIMIT 1`;
    return this.connection.get<VersionRecord>(sql, entryId, hash, entryId);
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

  private addVersion(entryId: number, hash: string, source: BotSource): number {
    const versionId = this.connection.run(
      `INSERT INTO versions (entry_id, number, hash, language, main_file, created_at)
       SELECT ?, coalesce(max(number), 0) + 1, ?, ?, ?, ? FROM versions WHERE entry_id = ?`,
      entryId,
      hash,
      source.language,
      source.mainFile,
      Date.now(),
      entryId,
    );
    this.connection.run('UPDATE entries SET chosen_version_id = NULL WHERE id = ?', entryId);
    if (source.choice) this.setMainChoice(versionId, source.choice);
    for (const { path, content } of source.files) {
      const blobHash = sha256(content);
      this.connection.run('INSERT OR IGNORE INTO blobs VALUES (?, ?)', blobHash, content);
      this.connection.run('INSERT INTO version_files VALUES (?, ?, ?)', versionId, path, blobHash);
    }
    return versionId;
  }

  /** As `versionWith`, whichever of the files it starts from. */
  private versionWithFiles(current: VersionRecord, source: BotSource): VersionRecord | undefined {
    const hashes = new Map<string, string>();
    return [current, ...this.versionsOf(current.entryId)].find((version) => {
      const key = `${version.language} ${version.mainFile}`;
      if (!hashes.has(key)) hashes.set(key, hashOf(startingFrom(source, version, 'guess')));
      return hashes.get(key) === version.hash;
    });
  }

  private currentVersion(entryId: number): VersionRecord | undefined {
    const sql = `${selectVersions} WHERE id = (${selectCurrentId})`;
    return this.connection.get<VersionRecord>(sql, entryId);
  }
}

function toRecord(row: EntryRow): EntryRecord {
  const { id, game, name, author, personId, description, versionCount } = row;
  const { versionId, number, hash, language, mainFile, createdAt, label, note } = row;
  return {
    id,
    game,
    name,
    author,
    personId,
    description,
    isHouse: row.isHouse === 1,
    isArchived: row.isArchived === 1,
    current: {
      id: versionId,
      entryId: id,
      number,
      hash,
      language,
      mainFile,
      createdAt,
      label,
      note,
    },
    versionCount,
  };
}
