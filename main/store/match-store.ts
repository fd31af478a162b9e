import { itemAt } from '@shared/collections';
import type { MatchFilter } from '@shared/ipc/matches';
import { meetingsIn, none } from '@shared/profile/meetings';
import type { MatchRecord } from '@shared/records/matches';
import { type MatchResult, outcomeOf } from '@shared/records/result';
import { packReplay, unpackReplay } from '@main/files/replay-file';
import type { Connection } from './connection';
import { found } from './found';
import { Labels } from './labels';
import { searchQuery } from './match-search';
import { saveMeetings } from './meeting-store';

export interface FinishedMatch {
  readonly versionIds: readonly number[];
  readonly mapVersionId: number | null;
  readonly result: MatchResult;
  readonly packedReplay: Uint8Array;
  /** For a match that was played elsewhere. */
  readonly playedAt?: number;
  readonly purpose?: MatchRecord['purpose'];
}

/** The key is unique within its tournament, so no fixture can ever have two results. */
export interface FixtureKey {
  readonly tournamentId: number;
  readonly key: string;
}

interface MatchRow {
  id: number;
  playedAt: number;
  result: string;
  mapName: string | null;
  tournamentId: number | null;
  tournamentName: string;
  comparisonId: number | null;
  purpose: MatchRecord['purpose'];
}

const selectMatches = `
  SELECT matches.id, played_at AS playedAt, result, map_versions.name AS mapName, purpose,
    tournament_id AS tournamentId, tournaments.name AS tournamentName,
    (SELECT comparison_id FROM comparison_matches WHERE match_id = matches.id) AS comparisonId
  FROM matches
  LEFT JOIN map_versions ON map_versions.id = map_version_id
  LEFT JOIN tournaments ON tournaments.id = tournament_id`;

export class MatchStore {
  private readonly labels: Labels;

  constructor(private readonly connection: Connection) {
    this.labels = new Labels(connection);
  }

  /** Saves a result and its replay together, and returns the match's id. */
  save(match: FinishedMatch, fixture: FixtureKey | null = null): number {
    const { result } = match;
    const tournamentId = fixture?.tournamentId ?? null;
    return this.connection.transaction(() => {
      const id = this.connection.run(
        `INSERT INTO matches (game, map_version_id, tournament_id, fixture_key, played_at, result, purpose)
         VALUES (?, ?, ?, ?, ?, ?, ?)`,
        result.game,
        match.mapVersionId,
        tournamentId,
        fixture?.key ?? null,
        match.playedAt ?? Date.now(),
        JSON.stringify(result),
        match.purpose ?? null,
      );
      const entryIds = result.players.map((_, seat) => this.saveSeat(id, match, seat));
      saveMeetings(this.connection, meetingsIn(tournamentId ?? none, entryIds, result));
      this.connection.run('INSERT INTO replays VALUES (?, ?)', id, match.packedReplay);
      return id;
    });
  }

  /** Newest first, of one game or of all. */
  list(before: number | null, limit: number, game: string | null = null): MatchRecord[] {
    return this.search({ game }, before, limit);
  }

  /** Newest first, from just before the match `before`. */
  search(
    filter: MatchFilter,
    before: number | null,
    limit: number,
    leftOut: readonly number[] = [],
  ): MatchRecord[] {
    const { sql, values } = searchQuery(filter, before, limit, leftOut);
    return this.connection.all<{ id: number }>(sql, ...values).map(({ id }) => this.get(id));
  }

  get(id: number): MatchRecord {
    const match = this.stored(id);
    const names = this.labels.ofSeats(match);
    return names ? { ...match, result: withNames(match.result, names) } : match;
  }

  mapVersionOf(id: number): number | null {
    const sql = 'SELECT map_version_id AS map FROM matches WHERE id = ?';
    return found(this.connection.get<{ map: number | null }>(sql, id), 'match', id).map;
  }

  /** With the names that its bots have now. */
  packedReplay(id: number): Uint8Array {
    const sql = 'SELECT content FROM replays WHERE match_id = ?';
    const { content } = found(this.connection.get<{ content: Uint8Array }>(sql, id), 'replay', id);
    const match = this.stored(id);
    const names = this.labels.ofSeats(match);
    if (!names) return content;
    const replay = unpackReplay(content);
    const bots = replay.bots.map((bot, seat) => {
      return { ...bot, name: itemAt(names, seat), author: itemAt(match.seats, seat).author };
    });
    return packReplay({ ...replay, bots, result: withNames(replay.result, names) });
  }

  private stored(id: number): MatchRecord {
    const row = this.connection.get<MatchRow>(`${selectMatches} WHERE matches.id = ?`, id);
    return this.toRecord(found(row, 'match', id));
  }

  /** Returns the entry that sat there. */
  private saveSeat(id: number, { versionIds, result }: FinishedMatch, seat: number): number {
    const { rank, status, warnings = {} } = itemAt(result.players, seat);
    const versionId = itemAt(versionIds, seat);
    const owner = 'SELECT entry_id AS entryId FROM versions WHERE id = ?';
    const { entryId } = found(
      this.connection.get<{ entryId: number }>(owner, versionId),
      'bot version',
      versionId,
    );
    this.connection.run(
      'INSERT INTO match_seats VALUES (?, ?, ?, ?, ?, ?, ?)',
      id,
      seat,
      versionId,
      rank,
      status,
      entryId,
      outcomeOf(result, seat),
    );
    for (const [kind, count] of Object.entries(warnings)) {
      const sql = 'INSERT INTO match_warnings VALUES (?, ?, ?, ?, ?)';
      this.connection.run(sql, id, seat, kind, entryId, count);
    }
    return entryId;
  }

  private toRecord({ tournamentId, tournamentName, result, ...row }: MatchRow): MatchRecord {
    const seats = this.connection.all<MatchRecord['seats'][number]>(
      `SELECT entry_id AS entryId, version_id AS versionId, number AS versionNumber,
         label AS versionLabel, name, author
       FROM match_seats
       JOIN versions ON versions.id = version_id
       JOIN credited_entries AS entries ON entries.id = entry_id
       WHERE match_id = ? ORDER BY seat`,
      row.id,
    );
    const tournament = tournamentId === null ? null : { id: tournamentId, name: tournamentName };
    return { ...row, tournament, seats, result: JSON.parse(result) as MatchResult };
  }
}

function withNames(result: MatchResult, names: readonly string[]): MatchResult {
  const players = result.players.map((player, seat) => ({ ...player, name: itemAt(names, seat) }));
  return { ...result, players };
}
