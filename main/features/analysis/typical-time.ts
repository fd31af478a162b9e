import { sum } from '@shared/collections';
import { unpackReplay } from '@main/files/replay-file';
import type { Library } from '@main/store/library';

/** Each one's replay must be unpacked, so only a few are read. */
const sampleSize = 8;
/** Starting and ending a bot is not on its clock. */
const overheadPerSeatMs = 150;

/** How long the latest matches of a game took on average, or null if there are none. */
export function typicalMatchMs({ matches }: Pick<Library, 'matches'>, game: string): number | null {
  const times = matches.list(null, sampleSize, game).map(({ id, seats }) => {
    const replies = unpackReplay(matches.packedReplay(id)).steps.flat();
    return sum(replies.map(({ ms }) => ms)) + seats.length * overheadPerSeatMs;
  });
  return times.length === 0 ? null : sum(times) / times.length;
}
