import Database from 'better-sqlite3';
import { errorCode } from '@main/files/file-errors';
import { type DamagedLibrary, damageOf, markSuspect } from './damage';
import { mendLogPermissions } from './log-permissions';

type Parameter = string | number | Uint8Array | null;

const busyTimeoutMs = 10_000;

/** better-sqlite3 with cached statements. Row types are the caller's word for its own SQL. */
export class Connection {
  onDamage: (damage: DamagedLibrary) => void = () => {};
  private damage: DamagedLibrary | null = null;
  private handle: Database.Database | null = null;
  private wasReadOnly = false;
  private isClosed = false;
  private readonly statements = new Map<string, Database.Statement<Parameter[]>>();

  constructor(private readonly file: string) {
    this.handle = this.read(() => connect(file, false));
  }

  all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    return this.read(() => this.statement(sql).all(...parameters)) as Row[];
  }

  get<Row>(sql: string, ...parameters: Parameter[]): Row | undefined {
    return this.read(() => this.statement(sql).get(...parameters)) as Row | undefined;
  }

  /** Returns the id of the row inserted, if any. */
  run(sql: string, ...parameters: Parameter[]): number {
    return Number(this.write(() => this.statement(sql).run(...parameters)).lastInsertRowid);
  }

  script(sql: string): void {
    this.write(() => this.database.exec(sql));
  }

  pragma(text: string): unknown {
    return this.read(() => this.database.pragma(text, { simple: true }));
  }

  /** Takes the write lock first: a read that turns into a write would fail instead of waiting. */
  transaction<Result>(work: () => Result): Result {
    return this.write(() => this.database.transaction(work).immediate());
  }

  stopSaving(damage: DamagedLibrary): void {
    if (this.damage) return;
    this.damage = damage;
    markSuspect(this.file);
    this.onDamage(damage);
  }

  close(): void {
    this.isClosed = true;
    this.disconnect();
  }

  private get database(): Database.Database {
    if (this.isClosed) throw new Error('The library is closed.');
    return (this.handle ??= connect(this.file, true));
  }

  private disconnect(): void {
    this.statements.clear();
    this.handle?.close();
    this.handle = null;
  }

  private write<Result>(work: () => Result): Result {
    if (this.damage) throw this.damage;
    // SQLite opens a read-only file for reading alone, and never looks at it again.
    if (this.wasReadOnly && !this.handle?.inTransaction) this.disconnect();
    this.wasReadOnly = false;
    return this.read(work);
  }

  private read<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (errorCode(error).startsWith('SQLITE_READONLY')) this.wasReadOnly = true;
      const damage = damageOf(error, this.file);
      if (damage) this.stopSaving(damage);
      throw damage ?? error;
    }
  }

  private statement(sql: string): Database.Statement<Parameter[]> {
    const statement = this.statements.get(sql) ?? this.database.prepare<Parameter[]>(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}

function connect(file: string, fileMustExist: boolean): Database.Database {
  mendLogPermissions(file);
  const database = new Database(file, { timeout: busyTimeoutMs, fileMustExist });
  try {
    // With WAL, better-sqlite3 defaults to NORMAL, under which a power cut undoes the latest saves.
    database.pragma('synchronous = FULL');
    // On macOS a plain sync stops at the drive's cache.
    database.pragma('checkpoint_fullfsync = ON');
    database.pragma('foreign_keys = ON');
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}
