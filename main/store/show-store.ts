import { z } from 'zod';
import { replaySecondsSchema } from '@shared/ipc/show';
import { idSchema } from '@shared/records/id';
import { openingPosition, positionSchema } from '@shared/show/position';
import { usualReplaySeconds } from '@shared/show/running-time';
import type { Connection } from './connection';
import { PreferenceStore } from './preference-store';

const savedShowSchema = z.object({
  position: positionSchema,
  isAutoplaying: z.boolean(),
  replaySeconds: replaySecondsSchema,
});

export type SavedShow = z.infer<typeof savedShowSchema>;

const newShow: SavedShow = {
  position: openingPosition,
  isAutoplaying: false,
  replaySeconds: usualReplaySeconds,
};
const onAirKey = 'show.on-air';
const underWayKey = 'show.under-way';

/** Where each tournament's show has got to, and so which results the room has not seen. */
export class ShowStore {
  private readonly preferences: PreferenceStore;
  private isIgnored = false;

  constructor(private readonly connection: Connection) {
    this.preferences = new PreferenceStore(connection);
  }

  load(tournamentId: number): SavedShow {
    return this.read(`show.${tournamentId}`, savedShowSchema) ?? newShow;
  }

  save(tournamentId: number, show: SavedShow): void {
    this.preferences.set(`show.${tournamentId}`, JSON.stringify(show));
  }

  /** The tournament on the projector. One that is found here at launch was there at the last exit. */
  get onAir(): number | null {
    return Number(this.preferences.get(onAirKey)) || null;
  }

  set onAir(tournamentId: number | null) {
    this.preferences.set(onAirKey, tournamentId === null ? null : String(tournamentId));
  }

  /** From now on this process hides nothing. A terminal is not what the room is looking at. */
  ignore(): void {
    this.isIgnored = true;
  }

  /** The tournaments whose unrevealed results are hidden, in the order that their shows began. */
  underWay(): number[] {
    return this.isIgnored ? [] : (this.read(underWayKey, z.array(idSchema)) ?? []);
  }

  setUnderWay(tournamentId: number, isUnderWay: boolean): void {
    const others = this.underWay().filter((id) => id !== tournamentId);
    const all = isUnderWay ? [...others, tournamentId] : others;
    this.preferences.set(underWayKey, all.length > 0 ? JSON.stringify(all) : null);
  }

  /** The matches that the room has seen, by `fixtureKeyOf`. Null when no show is under way. */
  revealedIn(tournamentId: number): readonly string[] | null {
    return this.underWay().includes(tournamentId)
      ? this.load(tournamentId).position.revealed
      : null;
  }

  hiddenMatchIds(): number[] {
    const sql = `SELECT id FROM matches
      WHERE tournament_id = ? AND fixture_key NOT IN (SELECT value FROM json_each(?))`;
    return this.underWay().flatMap((tournamentId) =>
      this.connection
        .all<{ id: number }>(sql, tournamentId, JSON.stringify(this.revealedIn(tournamentId)))
        .map(({ id }) => id),
    );
  }

  isHidden(matchId: number): boolean {
    const match = this.connection.get<{ tournamentId: number; key: string }>(
      `SELECT tournament_id AS tournamentId, fixture_key AS key FROM matches
       WHERE id = ? AND tournament_id IS NOT NULL`,
      matchId,
    );
    const revealed = match && this.revealedIn(match.tournamentId);
    return revealed ? !revealed.includes(match.key) : false;
  }

  private read<Value>(key: string, schema: z.ZodType<Value>): Value | undefined {
    return schema.safeParse(JSON.parse(this.preferences.get(key) ?? 'null')).data;
  }
}
