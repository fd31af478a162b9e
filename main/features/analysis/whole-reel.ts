import { itemAt } from '@shared/collections';
import { Playback } from '@shared/replay/playback';
import { Reel } from '@shared/show/reel';
import { unpackReplay } from '@main/files/replay-file';

/** A match that is no secret, paced and with commentary, and without what its bots said aside. */
export function wholeReel(packedReplay: Uint8Array, lengthMs: number) {
  const replay = unpackReplay(packedReplay);
  const seats = replay.result.players.map(({ rank, score }, seat) => {
    return { author: itemAt(replay.bots, seat).author, rank, score };
  });
  const playback = new Playback(replay);
  return { game: playback.game, clip: new Reel(playback, lengthMs).whole, seats };
}
