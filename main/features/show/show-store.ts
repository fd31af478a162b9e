import { z } from 'zod';
import { replaySecondsSchema } from '@shared/ipc/show';
import { openingPosition, positionSchema } from '@shared/show/position';
import type { PreferenceStore } from '@main/store/preference-store';

const savedShowSchema = z.object({
  position: positionSchema,
  isAutoplaying: z.boolean(),
  replaySeconds: replaySecondsSchema,
});

export type SavedShow = z.infer<typeof savedShowSchema>;

const newShow: SavedShow = { position: openingPosition, isAutoplaying: false, replaySeconds: 30 };
const onAirKey = 'show.on-air';

/** Where each tournament's show has got to. */
export class ShowStore {
  constructor(private readonly preferences: PreferenceStore) {}

  load(tournamentId: number): SavedShow {
    const text = this.preferences.get(`show.${tournamentId}`);
    return savedShowSchema.safeParse(JSON.parse(text ?? 'null')).data ?? newShow;
  }

  save(tournamentId: number, show: SavedShow): void {
    this.preferences.set(`show.${tournamentId}`, JSON.stringify(show));
  }

  /** The tournament on the projector. One that is found here at launch was cut off by a crash. */
  get onAir(): number | null {
    return Number(this.preferences.get(onAirKey)) || null;
  }

  set onAir(tournamentId: number | null) {
    this.preferences.set(onAirKey, tournamentId === null ? null : String(tournamentId));
  }
}
