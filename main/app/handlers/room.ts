import { signInLink } from '@shared/room/links';
import type { Services } from '@main/services';
import { listNetworks } from '@main/web/networks';
import type { Handlers } from '../ipc';
import { RoomHost } from '../room-host';

export function roomHandlers(services: Services) {
  const host = new RoomHost(services);
  void host.recover();
  return {
    getRoom: () => host.view(),
    listNetworks: () => listNetworks(),
    openRoom: (request) => host.open(request),
    resumeRoom: (address) => host.resume(address),
    closeRoom: () => host.close(),
    announceToRoom: ({ text }) => host.room.announce(text),
    setRoomDeadline: ({ deadline }) => host.room.setDeadline(deadline),
    setRoomFrozen: ({ isFrozen }) => (isFrozen ? host.room.freeze() : host.room.reopen()),
    startFinals: (request) => host.room.finals.start(request),
    renameMember: ({ id, name }) => host.room.members.rename(id, name),
    setMemberRemoved: ({ id, isRemoved }) =>
      isRemoved ? host.room.members.remove(id) : host.room.members.restore(id),
    replaceMemberLink: ({ id }) => signInLink(host.url, host.room.members.replaceToken(id)),
    rejectHandIn: ({ versionId, reason }) => host.room.handIns.reject(versionId, reason),
    showLobby: () => host.showLobby(),
    closeLobby: () => host.closeLobby(),
    getLobby: () => host.lobby?.view(host.url) ?? null,
    getLobbyMatch: () => host.lobby?.nextMatch() ?? null,
  } satisfies Partial<Handlers>;
}
