import { InputError } from '@shared/input-error';
import { Playback } from '@shared/replay/playback';
import { unpackReplay } from '@main/files/replay-file';
import type { MatchStore } from '@main/store/match-store';

/** Null for a replay that is damaged or hidden, where the rest can be told without it. */
export function openReplay(matches: MatchStore, matchId: number): Playback | null {
  try {
    return new Playback(unpackReplay(matches.packedReplay(matchId)));
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}
