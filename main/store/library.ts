import { mkdirSync } from 'node:fs';
import { addBackup, copyLibrary } from './backups';
import { ComparisonStore } from './comparison-store';
import type { Connection } from './connection';
import { CorrectionStore } from './correction-store';
import { Credits } from './credits';
import type { DamagedLibrary } from './damage';
import { EntryStore } from './entry-store';
import { FollowedSourceStore } from './followed-source-store';
import { GameCatalogue } from './game-catalogue';
import type { LadderStore } from './ladder-store';
import { GradingStore } from './grading-store';
import { shareLibrary } from './locks';
import { MapDraftStore } from './map-draft-store';
import { MapStore } from './map-store';
import { MatchStore } from './match-store';
import type { MeetingStore } from './meeting-store';
import { openLibraryFile } from './open-library';
import { PersonStore } from './person-store';
import { PreferenceStore } from './preference-store';
import { RefereeFailureStore } from './referee-failure-store';
import { revealedStores } from './revealed-stores';
import { RoomMemberStore } from './room-member-store';
import { RoomStore } from './room-store';
import { SeasonStore } from './season-store';
import { ShowStore } from './show-store';
import { TournamentStore } from './tournament-store';
import { TrialStore } from './trial-store';

/** Everything that Ringside keeps, in one SQLite file that the window and the terminal share. */
export class Library {
  readonly games: GameCatalogue;
  readonly entries: EntryStore;
  readonly people: PersonStore;
  readonly credits: Credits;
  readonly corrections: CorrectionStore;
  readonly gradings: GradingStore;
  readonly trials: TrialStore;
  readonly mapDrafts: MapDraftStore;
  readonly maps: MapStore;
  readonly matches: MatchStore;
  readonly meetings: MeetingStore;
  readonly comparisons: ComparisonStore;
  readonly ladder: LadderStore;
  readonly followedSources: FollowedSourceStore;
  readonly tournaments: TournamentStore;
  readonly seasons: SeasonStore;
  readonly preferences: PreferenceStore;
  readonly refereeFailures: RefereeFailureStore;
  readonly shows: ShowStore;
  readonly rooms: RoomStore;
  readonly roomMembers: RoomMemberStore;
  /** With the results that a show is hiding. For playing, editing and presenting, never for a screen. */
  readonly withHidden: Pick<Library, 'tournaments' | 'matches'>;
  private readonly connection: Connection;
  private readonly release: () => void;

  constructor(readonly folder: string) {
    mkdirSync(folder, { recursive: true });
    this.release = shareLibrary(folder);
    try {
      this.connection = openLibraryFile(folder);
    } catch (error) {
      this.release();
      throw error;
    }
    this.games = new GameCatalogue(this.connection);
    this.entries = new EntryStore(this.connection);
    this.people = new PersonStore(this.connection);
    this.credits = new Credits(this.connection);
    this.corrections = new CorrectionStore(this.connection);
    this.gradings = new GradingStore(this.connection, this.games);
    this.trials = new TrialStore(this.connection);
    this.mapDrafts = new MapDraftStore(this.connection);
    this.maps = new MapStore(this.connection, () => this.games.currentHashes());
    this.comparisons = new ComparisonStore(this.connection, this.games);
    this.followedSources = new FollowedSourceStore(this.connection);
    this.seasons = new SeasonStore(this.connection);
    this.preferences = new PreferenceStore(this.connection);
    this.refereeFailures = new RefereeFailureStore(this.connection);
    this.shows = new ShowStore(this.connection);
    this.rooms = new RoomStore(this.connection);
    this.roomMembers = new RoomMemberStore(this.connection);
    const revealed = revealedStores(this.connection, this.games, this.shows);
    this.tournaments = revealed.tournaments;
    this.matches = revealed.matches;
    this.meetings = revealed.meetings;
    this.ladder = revealed.ladder;
    this.withHidden = {
      tournaments: new TournamentStore(this.connection, this.games),
      matches: new MatchStore(this.connection),
    };
  }

  /** All of the work is saved, or none of it. */
  transaction<Result>(work: () => Result): Result {
    return this.connection.transaction(work);
  }

  /** Changes whenever another process writes to the library. */
  outsideChangeCount(): number {
    return Number(this.connection.pragma('data_version'));
  }

  /** Saves a copy at `path`, or else among the library's backups. Returns where it is. */
  backUp(path?: string): string {
    if (path === undefined) return addBackup(this.connection, this.folder, 'requested');
    copyLibrary(this.connection, path);
    return path;
  }

  /** The listener hears once, when a damaged page is first met. Nothing is saved after that. */
  onDamage(listener: (damage: DamagedLibrary) => void): void {
    this.connection.onDamage = listener;
  }

  /** For damage that another connection has met. */
  stopSaving(damage: DamagedLibrary): void {
    this.connection.stopSaving(damage);
  }

  close(): void {
    this.connection.close();
    this.release();
  }
}
