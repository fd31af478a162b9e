import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect, Server } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, vi } from 'vitest';
import { addPack } from '@main/features/games/add-pack';
import { readPack } from '@main/features/games/read-pack';
import { Room } from '@main/features/room/room';
import { openServices, type Services } from '@main/services';
import { serveRoom } from '@main/web/serve-room';
import { createServer, type ServerOptions } from '@main/web/server';
import { packFiles, tallyHouse } from '../../support/packs';
import { RoomClient } from '../../support/room-client';
import { installation } from '../../support/services';

/** Tally for two, with a referee that logs, and that tells each seat something of its own. */
function secretiveTally() {
  const files = packFiles({ seats: { min: 2, max: 2 } }, tallyHouse);
  const referee = String(files['referee.js']).replace("turn + '\\n'", '`told-${seat}\\n`');
  return { ...files, 'referee.js': `console.error('referee-log');${referee}` };
}

/** A room on loopback that a whole test file shares. No request may fail by Ringside's fault. */
export function servedRoom() {
  const options = { host: '127.0.0.1', page: installation.roomPage };
  const served = {
    services: null as unknown as Services,
    room: null as unknown as Room,
    url: '',
    code: 'OPEN',
    /** Every address that this process listened on. */
    listening: { beforeServing: [] as unknown[], afterServing: [] as unknown[] },
    failures: [] as unknown[],
    join: (name: string) => RoomClient.join(served, name),
    idOf: ({ token }: RoomClient) => served.room.members.withToken(token)!,

    /** Another door to the same room for one test, with limits and timeouts of its own. */
    async listenAgain(changes: Partial<ServerOptions> = {}): Promise<string> {
      const server = await createServer(served.room, { ...options, onFailure, ...changes });
      onTestFinished(() => server.close());
      return server.listen({ host: options.host, port: 0 });
    },
  };
  const onFailure = (error: unknown) => void served.failures.push(error);
  let folder: string;
  let ended: Promise<void>;

  beforeAll(async () => {
    const listen = vi.spyOn(Server.prototype, 'listen');
    const addresses = () => listen.mock.contexts.map((server) => (server as Server).address());
    folder = mkdtempSync(join(tmpdir(), 'ringside '));
    for (const [path, content] of Object.entries(secretiveTally())) {
      mkdirSync(dirname(join(folder, 'pack', path)), { recursive: true });
      writeFileSync(join(folder, 'pack', path), content);
    }
    served.services = await openServices(installation, join(folder, 'library'), 1);
    served.services.approvals.waive();
    const { game } = addPack(served.services, await readPack(join(folder, 'pack')));
    served.room = await Room.open(served.services, {
      game: game.id,
      settings: {},
      timeLimitMs: 60_000,
      mapVersionIds: [],
      host: options.host,
      port: 0,
      code: served.code,
      deadline: null,
    });
    served.listening.beforeServing = addresses();
    ({ url: served.url, ended } = await serveRoom(served.room, { page: options.page, onFailure }));
    served.listening.afterServing = addresses();
    listen.mockRestore();
  });
  afterEach(() => expect(served.failures.splice(0)).toEqual([]));
  afterAll(async () => {
    await served.room.close();
    await ended;
    await served.services.close();
    rmSync(folder, { recursive: true, force: true });
  });
  return served;
}

/** A request that is written by hand, for what `fetch` will not send. `answer` waits for the close. */
export function rawRequest(url: string, lines: string[], localAddress?: string) {
  const { hostname, port } = new URL(url);
  const socket = connect({ host: hostname, port: Number(port), localAddress });
  onTestFinished(() => void socket.destroy());
  socket.write(`${[...lines, 'Connection: close'].join('\r\n')}\r\n\r\n`);
  let text = '';
  socket.on('data', (chunk) => (text += chunk)).on('error', () => {});
  const closed = new Promise((resolve) => socket.on('close', resolve));
  async function answer() {
    await closed;
    const [head, body] = text.split('\r\n\r\n').slice(-2);
    return { status: Number(head.split(' ')[1]), body: JSON.parse(body) };
  }
  return { socket, answer };
}

/** A refusal's whole body is one sentence or more. */
export function refusal(status: number, words = '') {
  return { status, body: { error: expect.stringMatching(new RegExp(`^(?=.*${words}).* .*\\.$`)) } };
}
