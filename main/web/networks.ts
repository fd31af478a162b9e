import { isIPv4 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Network } from '@shared/ipc/room';
import { reachOf } from '@shared/room/reach';

/** IPv4 only, as people type the address. */
export function listNetworks(interfaces = networkInterfaces()): Network[] {
  return Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => ({ address, name })),
  );
}

/** A socket goes on listening, to nobody, after the computer has left its network. */
export function hasLostAddress(host: string, networks = listNetworks()): boolean {
  if (!isIPv4(host) || reachOf(host) !== 'one-network') return false;
  return !networks.some(({ address }) => address === host);
}
