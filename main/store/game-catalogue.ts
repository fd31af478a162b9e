import { type Game, noSuchGame, type Stored, unknownGame } from '@shared/games/game';
import { builtIn, builtInGames } from '@shared/games/registry';
import type { BotFile, BotSource } from '@main/files/bot-source';
import type { PackSource } from '@main/files/pack-source';
import type { Connection } from './connection';
import { packOf, PackStore } from './pack-store';

/** `played` is a pack that was never added: it was played by its path, or came with a tournament. */
type Origin = 'shipped' | 'added' | 'played';

/** The version of a pack that its game's id stands for. */
export interface PackRecord {
  readonly id: string;
  readonly hash: string;
  readonly origin: Origin;
  readonly isHidden: boolean;
}

/** Known with no library. The first is the one that a newcomer meets. */
export const ownGames: readonly Game[] = builtInGames.map(({ rules }) => rules.game);

/** The descriptions of the games that can be played. Everything else asks here, or is handed one. */
export class GameCatalogue {
  private readonly versions: PackStore;
  /** By id: the versions that this process plays in place of the library's. */
  private readonly preferred = new Map<string, string>();

  constructor(private readonly connection: Connection) {
    this.versions = new PackStore(connection);
  }

  /** Without the hidden packs. */
  list(): Game[] {
    const packs = this.packs().filter(({ isHidden }) => !isHidden);
    return [...ownGames, ...packs.map(({ id }) => this.get(id))];
  }

  /** In the order that they arrived, hidden ones too. */
  packs(): PackRecord[] {
    const rows = this.connection.all<Omit<PackRecord, 'isHidden'> & { isHidden: number }>(
      'SELECT game AS id, hash, origin, is_hidden AS isHidden FROM packs ORDER BY rowid',
    );
    return rows.map((row) => ({ ...row, isHidden: row.isHidden === 1 }));
  }

  pack(id: string): PackRecord | undefined {
    return this.packs().find((pack) => pack.id === id);
  }

  /** Whether the user added this game, as opposed to its coming with Ringside. */
  isAdded(id: string): boolean {
    return this.pack(id)?.origin === 'added';
  }

  /** Finds a hidden pack too. */
  find(id: string): Game | undefined {
    const own = builtIn({ id });
    if (own) return own.rules.game;
    const hash = this.preferred.get(id) ?? this.pack(id)?.hash;
    return hash === undefined ? undefined : this.version(hash);
  }

  /** As `find`, but throws an `InputError` that lists the choices if there is no such game. */
  get(id: string): Game {
    const game = this.find(id);
    if (game) return game;
    throw noSuchGame(
      id,
      this.list().map((other) => other.id),
    );
  }

  /** The version of the pack that was added or shipped, unless that is this one. */
  addedInPlaceOf({ id, pack }: Game): Game | undefined {
    const record = this.pack(id);
    const isOther = record && record.origin !== 'played' && record.hash !== pack?.hash;
    return isOther ? this.version(record.hash) : undefined;
  }

  version(hash: string): Game {
    return this.versions.description(hash);
  }

  /** A pack's files, or those whose paths begin with `prefix`. */
  files(game: Game, prefix = ''): BotFile[] {
    return this.versions.files(packOf(game).hash, prefix);
  }

  refereeOf(game: Game): BotSource {
    return this.versions.referee(packOf(game).hash);
  }

  /** Makes this version the one that its id stands for, and shows it. */
  add(source: PackSource): Game {
    return this.connection.transaction(() => {
      const game = this.keep(source);
      this.record(game, 'added', false);
      return game;
    });
  }

  /** Brings a pack that ships with Ringside up to date, unless the user has added one with its id. */
  ship(source: PackSource): void {
    this.connection.transaction(() => {
      const earlier = this.pack(source.game.id);
      if (earlier?.origin === 'added') return;
      this.record(this.keep(source), 'shipped', earlier?.origin === 'shipped' && earlier.isHidden);
    });
  }

  /** Stores a version, without adding it or replacing an added one. */
  keep(source: PackSource): Game {
    return this.connection.transaction(() => {
      this.versions.save(source);
      const { origin = 'played' } = this.pack(source.game.id) ?? {};
      if (origin === 'played') this.record(source.game, origin, true);
      return this.version(packOf(source.game).hash);
    });
  }

  /** As `keep`, and until this process ends the game's id stands for this version. */
  prefer(source: PackSource): Game {
    return this.preferVersion(packOf(this.keep(source)).hash);
  }

  /** As `prefer`, for a version that is stored already. */
  preferVersion(hash: string): Game {
    const game = this.version(hash);
    this.preferred.set(game.id, hash);
    return game;
  }

  /** The hash of each pack's version that `get` gives. */
  currentHashes(): string[] {
    return this.packs().map(({ id, hash }) => this.preferred.get(id) ?? hash);
  }

  /** Showing a pack that was only played adds it. */
  setHidden(id: string, isHidden: boolean): void {
    packOf(this.get(id));
    const { origin = 'added' } = this.pack(id) ?? {};
    const sql = 'UPDATE packs SET is_hidden = ?, origin = ? WHERE game = ?';
    this.connection.run(
      sql,
      Number(isHidden),
      origin === 'played' && !isHidden ? 'added' : origin,
      id,
    );
  }

  /** The version that a stored plan was made with. A game that this Ringside lacks gets a stand-in. */
  pinned({ game, packHash }: Stored<{ game: Game }>): Game {
    return packHash ? this.version(packHash) : (this.find(game) ?? unknownGame(game));
  }

  /** Reads a stored plan, and gives it its game's description. */
  revive<Value extends { readonly game: Game }>(json: string): Value {
    const { game, packHash, ...rest } = JSON.parse(json) as Stored<{ game: Game }>;
    return { ...rest, game: this.pinned({ game, packHash }) } as Value;
  }

  private record(game: Game, origin: Origin, isHidden: boolean): void {
    this.connection.run(
      `INSERT INTO packs VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
       SET hash = excluded.hash, origin = excluded.origin, is_hidden = excluded.is_hidden`,
      game.id,
      packOf(game).hash,
      origin,
      Number(isHidden),
    );
  }
}
