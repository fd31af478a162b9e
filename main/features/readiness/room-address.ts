import { isIPv4 } from 'node:net';
import type { Network } from '@shared/ipc/room';
import type { Occasion } from '@shared/records/readiness';
import { reachOf } from '@shared/room/reach';
import type { PlayServices } from '@main/play/play-services';
import { isRoomLocked } from '@main/store/locks';
import { type Judgement, ok, problem, unchecked, warning } from './judgement';

interface RoomFacts {
  /** Open in this process or in another, or not yet. */
  readonly state: 'here' | 'elsewhere' | 'planned';
  readonly host: string;
}

/** The names that systems give to the networks of containers, virtual machines and VPNs. */
const virtualNames =
  /^(docker|podman|br-|veth|virbr|lx[cd]br|vmnet|vboxnet|u?tun|tap|wg|zt|tailscale)|virtualbox|vmware|vpn/i;

/** Null if no room is open or planned. */
export function readRoom({ library, jobs }: PlayServices, occasion: Occasion): RoomFacts | null {
  const host = library.rooms.latest()?.host;
  if (host && jobs.runnerOf({ kind: 'room' }) === 'here') return { state: 'here', host };
  if (host && isRoomLocked(library.folder)) return { state: 'elsewhere', host };
  return occasion.kind === 'room' ? { state: 'planned', host: occasion.host } : null;
}

/** Goes by the computer's own list of networks, and sends nothing. So it cannot see a firewall. */
export function judgeRoom(room: RoomFacts | null, networks: readonly Network[]): Judgement {
  if (!room)
    return unchecked('No room is open. You need one only if people hand in from their browsers.');
  const { state, host } = room;
  const usable = networks.find((network) => !isVirtual(network) && !isSelfAssigned(network));
  const fix = adviseMove(state, usable);
  const remedy = state === 'elsewhere' ? undefined : ({ kind: 'room' } as const);
  const listens = state === 'planned' ? 'will listen' : 'listens';

  const reach = reachOf(host);
  if (reach === 'this-computer')
    return problem(`The room ${listens} on ${host}, so only this computer can join.`, fix, remedy);
  if (reach === 'one-network' && !isIPv4(host))
    return unchecked(`The room ${listens} on ${host}. Ringside checks only IPv4 addresses.`, tryIt);
  // A room on every network shows people the address of the first.
  const shown = networks.find(({ address }) => reach === 'every-network' || address === host);
  if (!shown) {
    const cause =
      reach === 'every-network' ? 'is on no network' : `no longer has the address ${host}`;
    return problem(`This computer ${cause}, so nobody can join.`, fix, remedy);
  }
  const address = `The room’s address ${state === 'planned' ? 'will be' : 'is'} ${shown.address} (${shown.name})`;
  if (isSelfAssigned(shown))
    return problem(`${address}, which a computer takes when no router answers.`, fix, remedy);
  if (isVirtual(shown))
    return warning(`${address}, which looks like a VPN or a virtual network.`, fix, remedy);
  return ok(`${address}, which others on that network can use.`, tryIt);
}

const tryIt =
  'Try the room on a phone: Ringside cannot see whether a firewall or the Wi-Fi blocks it.';

function adviseMove(state: RoomFacts['state'], usable: Network | undefined): string {
  const first = usable ? '' : 'Connect to the Wi-Fi or a phone’s hotspot. ';
  if (state === 'elsewhere')
    return `${first}Close the room, and run: ringside room --resume --host ${usable?.address ?? 'ADDRESS'}`;
  const choice = usable ? `${usable.name} (${usable.address})` : 'that network';
  return state === 'planned'
    ? `${first}Choose ${choice} under “Who can join”.`
    : `${first}Close the room, press “Open again…”, and choose ${choice}.`;
}

function isVirtual({ name }: Network): boolean {
  return virtualNames.test(name);
}

function isSelfAssigned({ address }: Network): boolean {
  return address.startsWith('169.254.');
}
