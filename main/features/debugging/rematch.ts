import type { MatchRequest } from '@shared/ipc/requests';
import { unpackReplay } from '@main/files/replay-file';
import type { Library } from '@main/store/library';

/** The same map, seed, settings and seats, with each bot's current version. */
export function rematchRequest({ matches, entries }: Library, id: number): MatchRequest {
  const { game, seed, settings, timeLimitMs } = unpackReplay(matches.packedReplay(id));
  const versionIds = matches.get(id).seats.map(({ entryId }) => entries.get(entryId).current.id);
  return { game, seed, settings, timeLimitMs, versionIds, mapVersionId: matches.mapVersionOf(id) };
}
