import { isDeepStrictEqual } from 'node:util';
import { InputError } from '@shared/input-error';
import type { MatchFilter } from '@shared/ipc/matches';
import type { MatchRecord } from '@shared/records/matches';
import type { FinalPlace, TournamentRecord } from '@shared/records/tournaments';
import { revealedLog } from '@shared/show/revealed-bracket';
import { Bracket } from '@shared/tournament/bracket';
import type {
  PlanAndLog,
  TournamentDetail,
  TournamentTail,
} from '@shared/tournament/followed-tournament';
import type { Connection } from './connection';
import type { GameCatalogue } from './game-catalogue';
import { type Batch, LadderStore } from './ladder-store';
import { MatchStore } from './match-store';
import { MeetingStore } from './meeting-store';
import type { SeatMemory } from './seat-memory';
import type { ShowStore } from './show-store';
import { type PlaceTaken, TournamentStore, type TournamentText } from './tournament-store';

// During a show, "now" is what the room has seen. These are the only stores that hold results, and
// they read as if no other match of that tournament had been played. So no feature or screen has
// to know about shows.

export function revealedStores(
  connection: Connection,
  games: GameCatalogue,
  shows: ShowStore,
  seats?: SeatMemory,
) {
  const tournaments: TournamentStore = new RevealedTournaments(connection, games, shows);
  return {
    tournaments,
    meetings: new MeetingStore(connection, tournaments, shows),
    matches: new RevealedMatches(connection, shows) as MatchStore,
    ladder: new RevealedLadder(connection, shows, seats) as LadderStore,
  };
}

/** A tournament as the room has seen it, and all that this was derived from. */
interface Seen extends PlanAndLog {
  readonly source: TournamentText & { readonly revealed: readonly string[] };
  readonly playedCount: number;
  readonly isFinished: boolean;
}

class RevealedTournaments extends TournamentStore {
  /** By tournament. Each is checked against its source, so no write has to remember to drop it. */
  private readonly lastSeen = new Map<number, Seen>();

  constructor(
    connection: Connection,
    games: GameCatalogue,
    private readonly shows: ShowStore,
  ) {
    super(connection, games);
  }

  override list(): TournamentRecord[] {
    const underWay = this.shows.underWay();
    for (const id of this.lastSeen.keys()) if (!underWay.includes(id)) this.lastSeen.delete(id);
    return super
      .list()
      .map((record) => (underWay.includes(record.id) ? recordOf(this.get(record.id)) : record));
  }

  override get(id: number): TournamentDetail {
    const revealed = this.shows.revealedIn(id);
    if (!revealed) return super.get(id);
    const record = this.record(id);
    const { plan, log, playedCount, isFinished } = this.seen(id, revealed);
    const champions = isFinished ? record.champions : [];
    return { ...record, plan, log, matchCount: playedCount, champions, isShowUnderWay: true };
  }

  /** A revealed log can shrink, so the reader is given all of it each time. */
  override tail(id: number, knownEntries: number | null): TournamentTail {
    if (!this.shows.revealedIn(id)) return super.tail(id, knownEntries);
    const tournament = this.get(id);
    const logJson = JSON.stringify(tournament.log);
    return { ...super.tail(id, null), record: recordOf(tournament), logJson, hasMore: false };
  }

  override places(id: number): FinalPlace[] {
    return this.isEndHidden(id) ? [] : super.places(id);
  }

  override placesTakenBy(entryIds: readonly number[]): PlaceTaken[] {
    const hidden = this.shows.underWay().filter((id) => this.isEndHidden(id));
    return super
      .placesTakenBy(entryIds)
      .filter(({ tournamentId }) => !hidden.includes(tournamentId));
  }

  private isEndHidden(id: number): boolean {
    const revealed = this.shows.revealedIn(id);
    return revealed !== null && !this.seen(id, revealed).isFinished;
  }

  private seen(id: number, revealed: readonly string[]): Seen {
    const source = { ...this.text(id), revealed };
    const last = this.lastSeen.get(id);
    if (last && isDeepStrictEqual(last.source, source)) return last;
    const whole = this.parse(source);
    const log = revealedLog(whole, revealed);
    const { playedCount, isFinished } = new Bracket(whole.plan, log);
    const seen = { source, plan: whole.plan, log, playedCount, isFinished };
    this.lastSeen.set(id, seen);
    return seen;
  }
}

function recordOf({ plan: _plan, log: _log, ...record }: TournamentDetail): TournamentRecord {
  return record;
}

class RevealedMatches extends MatchStore {
  private readonly whole: MatchStore;

  constructor(
    connection: Connection,
    private readonly shows: ShowStore,
  ) {
    super(connection);
    this.whole = new MatchStore(connection);
  }

  override search(filter: MatchFilter, before: number | null, limit: number): MatchRecord[] {
    return this.whole.search(filter, before, limit, this.shows.hiddenMatchIds());
  }

  override get(id: number): MatchRecord {
    return super.get(this.refuseHidden(id));
  }

  override mapVersionOf(id: number): number | null {
    return super.mapVersionOf(this.refuseHidden(id));
  }

  override packedReplay(id: number): Uint8Array {
    return super.packedReplay(this.refuseHidden(id));
  }

  private refuseHidden(id: number): number {
    if (this.shows.isHidden(id))
      throw new InputError('This match is hidden until the show has revealed its result.');
    return id;
  }
}

class RevealedLadder extends LadderStore {
  constructor(
    connection: Connection,
    private readonly shows: ShowStore,
    seats?: SeatMemory,
  ) {
    super(connection, seats);
  }

  /** Seats and runs are read by the ids that this gives, so they follow. */
  override batches(game: string): Batch[] {
    const hidden = new Set(this.shows.hiddenMatchIds());
    if (hidden.size === 0) return super.batches(game);
    return super
      .batches(game)
      .map((batch) => ({ ...batch, matchIds: batch.matchIds.filter((id) => !hidden.has(id)) }));
  }
}
