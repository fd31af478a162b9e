import { itemAt } from '@shared/collections';
import { exchangesUpTo, neededFor } from '@shared/debugging/inputs';
import type { Position } from '@shared/ipc/debugging';
import { Playback } from '@shared/replay/playback';
import { unpackReplay } from '@main/files/replay-file';
import type { Library } from '@main/store/library';

/** The version that sat there, and what a fresh process must be given to get to that reply. */
export function openPosition(library: Library, { matchId, seat, step }: Position) {
  const playback = new Playback(unpackReplay(library.matches.packedReplay(matchId)));
  const { game, replay } = playback;
  const exchanges = neededFor(game, exchangesUpTo(playback, seat, step));
  const { versionId, name } = itemAt(library.matches.get(matchId).seats, seat);
  const { turn } = itemAt(exchanges, exchanges.length - 1);
  return { game, replay, exchanges, turn, name, version: library.entries.version(versionId) };
}

export type OpenPosition = ReturnType<typeof openPosition>;
