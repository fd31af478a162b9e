import Database from 'better-sqlite3';

type Parameter = string | number | Uint8Array | null;

const busyTimeoutMs = 10_000;

/** better-sqlite3 with cached statements. Row types are the caller's word for its own SQL. */
export class Connection {
  private readonly database: Database.Database;
  private readonly statements = new Map<string, Database.Statement<Parameter[]>>();

  constructor(file: string) {
    this.database = new Database(file, { timeout: busyTimeoutMs });
  }

  all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    return this.statement(sql).all(...parameters) as Row[];
  }

  get<Row>(sql: string, ...parameters: Parameter[]): Row | undefined {
    return this.statement(sql).get(...parameters) as Row | undefined;
  }

  /** Returns the id of the row inserted, if any. */
  run(sql: string, ...parameters: Parameter[]): number {
    return Number(this.statement(sql).run(...parameters).lastInsertRowid);
  }

  script(sql: string): void {
    this.database.exec(sql);
  }

  pragma(text: string): unknown {
    return this.database.pragma(text, { simple: true });
  }

  /** Takes the write lock first: a read that turns into a write would fail instead of waiting. */
  transaction<Result>(work: () => Result): Result {
    return this.database.transaction(work).immediate();
  }

  close(): void {
    this.database.close();
  }

  private statement(sql: string): Database.Statement<Parameter[]> {
    const statement = this.statements.get(sql) ?? this.database.prepare<Parameter[]>(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
