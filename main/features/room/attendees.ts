import type { Attendee } from '@shared/room/overview';
import type { Members } from './members';
import type { Night } from './night';
import { ownVersion } from './own-versions';

/** Who is there, and who is stuck on what. In order of joining. */
export function attendeesOf({ services, record }: Night, members: Members): Attendee[] {
  const store = services.library.roomMembers;
  const latest = new Map(store.latest(record.id).map((handIn) => [handIn.memberId, handIn]));
  const current = new Map(store.current(record.id).map((handIn) => [handIn.memberId, handIn]));
  return store.list(record.id).map(({ id, name, joinedAt, entryId }) => {
    const [newest, playing] = [latest.get(id), current.get(id)];
    return {
      id,
      name,
      joinedAt,
      isConnected: members.isConnected(id),
      entryId,
      latest: newest ? { ...ownVersion(newest), versionId: newest.versionId } : null,
      current: playing ? { version: playing.number, versionId: playing.versionId } : null,
      failuresInARow: !newest || newest.stage === 'ready' ? 0 : store.failuresInARow(id),
    };
  });
}
