import type { Game, Pack } from '@shared/games/game';
import { InputError } from '@shared/input-error';
import type { BotFile, BotSource } from '@main/files/bot-source';
import { sha256 } from '@main/files/hash';
import { type PackSource, picturesFrom } from '@main/files/pack-source';
import type { Connection } from './connection';
import { MapStore } from './map-store';

/** Pictures and the referee's files are stored once, among the pack's files, and named by path. */
type StoredGame = Omit<Game, 'pack'> & { pack: Omit<Pack, 'pictures'> & { pictures: string[] } };
type StoredReferee = Omit<BotSource, 'files'> & { files: string[] };

/** The versions of packs, by hash. None ever changes, so what is read is remembered. */
export class PackStore {
  private readonly descriptions = new Map<string, Game>();

  constructor(private readonly connection: Connection) {}

  has(hash: string): boolean {
    return this.connection.get('SELECT 1 FROM pack_versions WHERE hash = ?', hash) !== undefined;
  }

  /** Call within a transaction. */
  save(source: PackSource): void {
    const { hash } = packOf(source.game);
    if (!this.has(hash)) this.insert(source);
    const sql = 'UPDATE pack_versions SET path = ? WHERE hash = ? AND path IS NOT ?';
    if (source.path) this.connection.run(sql, source.path, hash, source.path);
  }

  private insert({ game, files, referee, maps }: PackSource): void {
    const pack = packOf(game);
    const { hash } = pack;
    const storedGame: StoredGame = {
      ...game,
      pack: { ...pack, pictures: Object.keys(pack.pictures) },
    };
    const storedReferee: StoredReferee = {
      ...referee,
      files: referee.files.map(({ path }) => path),
    };
    this.connection.run(
      'INSERT INTO pack_versions (hash, game, description, referee, created_at) VALUES (?, ?, ?, ?, ?)',
      hash,
      game.id,
      JSON.stringify(storedGame),
      JSON.stringify(storedReferee),
      Date.now(),
    );
    for (const { path, content } of files) {
      const blobHash = sha256(content);
      this.connection.run('INSERT OR IGNORE INTO blobs VALUES (?, ?)', blobHash, content);
      this.connection.run('INSERT INTO pack_files VALUES (?, ?, ?)', hash, path, blobHash);
    }
    for (const [position, map] of maps.entries()) {
      const { id } = new MapStore(this.connection).saveForPack(game.id, map);
      this.connection.run('INSERT INTO pack_maps VALUES (?, ?, ?)', hash, position, id);
    }
  }

  description(hash: string): Game {
    const known = this.descriptions.get(hash);
    if (known) return known;
    const stored = JSON.parse(this.column('description', hash)) as StoredGame;
    const pictures = picturesFrom(this.filesAt(hash, stored.pack.pictures));
    const game = { ...stored, pack: { ...stored.pack, pictures } };
    this.descriptions.set(hash, game);
    return game;
  }

  referee(hash: string): BotSource {
    const stored = JSON.parse(this.column('referee', hash)) as StoredReferee;
    return { ...stored, files: this.filesAt(hash, stored.files) };
  }

  /** Those whose paths begin with `prefix`. */
  files(hash: string, prefix: string): BotFile[] {
    return this.filesWhere(hash, 'instr(path, ?) = 1', prefix);
  }

  private filesAt(hash: string, paths: readonly string[]): BotFile[] {
    return this.filesWhere(hash, 'path IN (SELECT value FROM json_each(?))', JSON.stringify(paths));
  }

  private filesWhere(hash: string, condition: string, value: string): BotFile[] {
    return this.connection.all<BotFile>(
      `SELECT path, content FROM pack_files JOIN blobs ON hash = blob_hash
       WHERE pack_hash = ? AND ${condition} ORDER BY path`,
      hash,
      value,
    );
  }

  private column(name: 'description' | 'referee', hash: string): string {
    const sql = `SELECT ${name} AS json FROM pack_versions WHERE hash = ?`;
    const row = this.connection.get<{ json: string }>(sql, hash);
    if (!row) throw new InputError('The library does not have this version of the game’s pack.');
    return row.json;
  }
}

export function packOf({ name, pack }: Game): Pack {
  if (!pack) throw new InputError(`${name} is built into Ringside, and is not a pack.`);
  return pack;
}
