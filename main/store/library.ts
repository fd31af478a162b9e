import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@shared/input-error';
import { errorCode } from '../files/file-errors';
import { ComparisonStore } from './comparison-store';
import { Connection } from './connection';
import { EntryStore } from './entry-store';
import { FollowedSourceStore } from './followed-source-store';
import { LadderStore } from './ladder-store';
import { GradingStore } from './grading-store';
import { MapDraftStore } from './map-draft-store';
import { MapStore } from './map-store';
import { MatchStore } from './match-store';
import { migrate, schemaVersion } from './migrations';
import { PreferenceStore } from './preference-store';
import { TournamentStore } from './tournament-store';
import { TrialStore } from './trial-store';

const openingFaults: Record<string, string> = {
  SQLITE_NOTADB: 'library.sqlite is not a Ringside library. It has been left as it is.',
  SQLITE_CORRUPT: 'library.sqlite is damaged. It has been left as it is.',
  SQLITE_CANTOPEN: 'library.sqlite cannot be opened. Check that the folder can be written to.',
};

/** Everything that Ringside keeps, in one SQLite file that the window and the terminal share. */
export class Library {
  readonly entries: EntryStore;
  readonly gradings: GradingStore;
  readonly trials: TrialStore;
  readonly mapDrafts: MapDraftStore;
  readonly maps: MapStore;
  readonly matches: MatchStore;
  readonly comparisons: ComparisonStore;
  readonly ladder: LadderStore;
  readonly followedSources: FollowedSourceStore;
  readonly tournaments: TournamentStore;
  readonly preferences: PreferenceStore;
  private readonly connection: Connection;

  constructor(readonly folder: string) {
    mkdirSync(folder, { recursive: true });
    this.connection = open(join(folder, 'library.sqlite'));
    this.entries = new EntryStore(this.connection);
    this.gradings = new GradingStore(this.connection);
    this.trials = new TrialStore(this.connection);
    this.mapDrafts = new MapDraftStore(this.connection);
    this.maps = new MapStore(this.connection);
    this.matches = new MatchStore(this.connection);
    this.comparisons = new ComparisonStore(this.connection);
    this.ladder = new LadderStore(this.connection);
    this.followedSources = new FollowedSourceStore(this.connection);
    this.tournaments = new TournamentStore(this.connection);
    this.preferences = new PreferenceStore(this.connection);
  }

  /** All of the work is saved, or none of it. */
  transaction<Result>(work: () => Result): Result {
    return this.connection.transaction(work);
  }

  /** Changes whenever another process writes to the library. */
  outsideChangeCount(): number {
    return Number(this.connection.pragma('data_version'));
  }

  close(): void {
    this.connection.close();
  }
}

function open(file: string): Connection {
  let connection: Connection | undefined;
  try {
    connection = new Connection(file);
    schemaVersion(connection);
    connection.pragma('journal_mode = WAL');
    connection.pragma('foreign_keys = ON');
    migrate(connection);
    return connection;
  } catch (error) {
    connection?.close();
    const fault = openingFaults[errorCode(error)];
    throw fault ? new InputError(fault) : error;
  }
}
