import { valueFor } from '@shared/collections';
import { type Meeting, meetingsIn } from '@shared/profile/meetings';
import { Bracket } from '@shared/tournament/bracket';
import type { Connection } from './connection';
import type { ShowStore } from './show-store';
import type { TournamentStore } from './tournament-store';

const among = 'IN (SELECT value FROM json_each(?))';

/** Call it in the transaction that saves their match. */
export function saveMeetings(connection: Connection, meetings: readonly Meeting[]): void {
  const sql = `INSERT INTO meetings VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
    played = played + excluded.played, won = won + excluded.won, lost = lost + excluded.lost`;
  for (const { entryId, rivalId, tournamentId, played, won, lost } of meetings)
    connection.run(sql, entryId, rivalId, tournamentId, played, won, lost);
}

/**
 * Who has met whom, and how it went. The table holds matches as they were played. Where an edit or
 * a show has the last word, that tournament's rows are passed over and its bracket is read instead.
 */
export class MeetingStore {
  constructor(
    private readonly connection: Connection,
    private readonly tournaments: TournamentStore,
    private readonly shows: ShowStore,
  ) {}

  /** Against everyone and the field, or only against these rivals. A pair may have several. */
  of(entryIds: readonly number[], rivalIds?: readonly number[]): Meeting[] {
    const stored = this.connection.all<Meeting>(
      `SELECT entry_id AS entryId, rival_id AS rivalId, tournament_id AS tournamentId, played, won, lost
       FROM meetings WHERE entry_id ${among} ${rivalIds ? `AND rival_id ${among}` : ''}`,
      JSON.stringify(entryIds),
      ...(rivalIds ? [JSON.stringify(rivalIds)] : []),
    );
    const playedIn = new Set(stored.map(({ tournamentId }) => tournamentId));
    const derived = this.derivedTournaments().filter((id) => playedIn.has(id));
    const isWanted = ({ entryId, rivalId }: Meeting) =>
      entryIds.includes(entryId) && (rivalIds?.includes(rivalId) ?? true);
    return [
      ...stored.filter(({ tournamentId }) => !derived.includes(tournamentId)),
      ...derived.flatMap((id) => this.derive(id, entryIds)).filter(isWanted),
    ];
  }

  /** When each of these matches was played, in the order asked for. */
  timesOf(matchIds: readonly number[]): number[] {
    const sql = `SELECT json_group_array(played_at) AS times
      FROM json_each(?) CROSS JOIN matches ON matches.id = value`;
    const row = this.connection.get<{ times: string }>(sql, JSON.stringify(matchIds));
    return JSON.parse(row?.times ?? '[]') as number[];
  }

  /** The ids of the solo runs with the highest scores, as they were played. */
  bestRuns(entryIds: readonly number[], limit: number): number[] {
    const rows = this.connection.all<{ id: number }>(
      `SELECT id FROM match_seats JOIN matches ON id = match_id
       WHERE player_id ${among} AND id NOT ${among}
       ORDER BY result ->> '$.players[0].score' DESC, id LIMIT ?`,
      JSON.stringify(entryIds),
      JSON.stringify(this.shows.hiddenMatchIds()),
      limit,
    );
    return rows.map(({ id }) => id);
  }

  /** When a tournament's first match was played, if one has been. */
  startOf(tournamentId: number): number | null {
    const sql = `SELECT played_at AS at FROM matches
      WHERE id = (SELECT min(id) FROM matches WHERE tournament_id = ?)`;
    return this.connection.get<{ at: number }>(sql, tournamentId)?.at ?? null;
  }

  private derivedTournaments(): number[] {
    const edited = this.connection.all<{ id: number }>(
      `SELECT DISTINCT tournament_id AS id FROM tournament_log INDEXED BY tournament_edits
       WHERE entry ->> 'type' = 'edit'`,
    );
    return [...new Set([...edited.map(({ id }) => id), ...this.shows.underWay()])];
  }

  /** From the matches that count, and that one of these entries played in. */
  private derive(tournamentId: number, entryIds: readonly number[]): Meeting[] {
    const { plan, log } = this.tournaments.get(tournamentId);
    const { ties, entrants } = new Bracket(plan, log);
    return ties
      .flatMap(({ matches }) => matches)
      .flatMap(({ fixture, played }) => {
        const seated = fixture.seats.map((id) => valueFor(entrants, id).entryId);
        const isTheirs = seated.some((id) => entryIds.includes(id));
        return played && isTheirs ? meetingsIn(tournamentId, seated, played.result) : [];
      });
  }
}
