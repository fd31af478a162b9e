import { InputError } from '@shared/input-error';
import { Playback } from '@shared/replay/playback';
import type { Replay } from '@shared/replay/replay';

/** A replay made ready to watch, or why it cannot be. */
export function openPlayback(replay: Replay): Playback | InputError {
  try {
    return new Playback(replay);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
