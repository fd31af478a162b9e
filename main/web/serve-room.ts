import type { AddressInfo } from 'node:net';
import type { Room } from '@main/features/room/room';
import { explainListenFailure, urlOf } from './address';
import type { ServerOptions } from './server';

export interface ServedRoom {
  /** What entrants type, with no slash at the end. */
  readonly url: string;
  /** Resolves once the room has stopped, and nothing listens any more. */
  readonly ended: Promise<void>;
}

type Options = Omit<ServerOptions, 'host'> & { readonly host?: string; readonly port?: number };

/**
 * Listens for as long as the room runs: at the room's own address, unless another is given. If that
 * fails, the room is left running for the caller to stop or discard.
 */
export async function serveRoom(room: Room, options: Options): Promise<ServedRoom> {
  const { host = room.record.host, port = room.record.port } = options;
  // Loaded only now, so that Ringside starts no more slowly for having a server.
  const { createServer } = await import('./server');
  const server = await createServer(room, { ...options, host });
  try {
    await server.listen({ host, port });
    room.setAddress(host, (server.server.address() as AddressInfo).port);
  } catch (error) {
    await server.close();
    throw explainListenFailure(error, host, port);
  }
  return { url: urlOf(host, room.record.port), ended: room.ended.then(() => server.close()) };
}
