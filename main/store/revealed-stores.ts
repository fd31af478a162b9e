import { InputError } from '@shared/input-error';
import type { MatchFilter } from '@shared/ipc/matches';
import type { MatchRecord } from '@shared/records/matches';
import type { TournamentRecord } from '@shared/records/tournaments';
import { revealedLog } from '@shared/show/revealed-bracket';
import { Bracket } from '@shared/tournament/bracket';
import type { TournamentDetail, TournamentTail } from '@shared/tournament/followed-tournament';
import type { Connection } from './connection';
import type { GameCatalogue } from './game-catalogue';
import { LadderStore, type RatedSeat, type SoloRun } from './ladder-store';
import { MatchStore } from './match-store';
import type { ShowStore } from './show-store';
import { TournamentStore } from './tournament-store';

// During a show, "now" is what the room has seen. These are the only stores that hold results, and
// they read as if no other match of that tournament had been played. So no feature or screen has
// to know about shows.

export function revealedStores(connection: Connection, games: GameCatalogue, shows: ShowStore) {
  return {
    tournaments: new RevealedTournaments(connection, games, shows) as TournamentStore,
    matches: new RevealedMatches(connection, shows) as MatchStore,
    ladder: new RevealedLadder(connection, shows) as LadderStore,
  };
}

class RevealedTournaments extends TournamentStore {
  constructor(
    connection: Connection,
    games: GameCatalogue,
    private readonly shows: ShowStore,
  ) {
    super(connection, games);
  }

  override list(): TournamentRecord[] {
    const underWay = this.shows.underWay();
    return super
      .list()
      .map((record) => (underWay.includes(record.id) ? recordOf(this.get(record.id)) : record));
  }

  override get(id: number): TournamentDetail {
    const whole = super.get(id);
    const revealed = this.shows.revealedIn(id);
    if (!revealed) return whole;
    const log = revealedLog(whole, revealed);
    const { playedCount, isFinished } = new Bracket(whole.plan, log);
    const champions = isFinished ? whole.champions : [];
    return { ...whole, log, matchCount: playedCount, champions, isShowUnderWay: true };
  }

  /** A revealed log can shrink, so the reader is given all of it each time. */
  override tail(id: number, knownEntries: number | null): TournamentTail {
    if (!this.shows.revealedIn(id)) return super.tail(id, knownEntries);
    const tournament = this.get(id);
    const logJson = JSON.stringify(tournament.log);
    return { ...super.tail(id, null), record: recordOf(tournament), logJson, hasMore: false };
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
  ) {
    super(connection);
  }

  override seats(game: string): RatedSeat[] {
    return this.revealed(super.seats(game));
  }

  override soloRuns(game: string): SoloRun[] {
    return this.revealed(super.soloRuns(game));
  }

  private revealed<Row extends { readonly matchId: number }>(rows: Row[]): Row[] {
    const hidden = new Set(this.shows.hiddenMatchIds());
    return hidden.size === 0 ? rows : rows.filter(({ matchId }) => !hidden.has(matchId));
  }
}
