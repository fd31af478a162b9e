import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { roomLimits } from '@shared/room/limits';
import { RoomRefusal } from '@shared/room/refusal';
import { counted } from '@shared/words';
import type { Room } from '@main/features/room/room';
import { sendCompressed } from './compress';
import { EventStreams } from './event-streams';
import { notFound, Refusal } from './refusals';
import { readUpload } from './upload';

const timeWindow = 60_000;
const joinSchema = z.object({
  code: z.union([z.string(), z.number()]).transform(String).default(''),
  name: z.string().default(''),
});
const practiceSchema = z
  .object({ opponent: z.string().optional(), version: z.int().optional() })
  .default({});

/** The one route that needs no token. */
export function addJoinRoute(server: FastifyInstance, room: Room): void {
  // A whole network shares one IPv6 prefix, so each address counts by itself.
  const max = roomLimits.wrongCodesPerMinute;
  const wrongCodes = server.createRateLimit({ max, timeWindow, ipv6Subnet: 128 });

  server.post('/api/join', async (request, reply) => {
    const { code, name } = bodyOf(request, joinSchema, '{"code": "…", "name": "…"}');
    // Counted before the code is looked at, or a guess over the limit would still be answered.
    refuseIfOver(await wrongCodes(request), reply, `${max} wrong codes`);
    let isWrong = false;
    try {
      return { token: room.members.join(code, name).token };
    } catch (error) {
      isWrong = error instanceof RoomRefusal && error.kind === 'wrong-code';
      throw error;
    } finally {
      if (!isWrong) await wrongCodes(request, { refund: true });
    }
  });
}

/** Give it a scope of its own: every request to `server` needs a token. */
export function addMemberRoutes(server: FastifyInstance, room: Room): void {
  function memberOf({ headers }: FastifyRequest): number {
    const token = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
    const memberId = token === undefined ? null : room.members.withToken(token);
    if (memberId !== null) return memberId;
    throw new Refusal(
      401,
      'You are not signed in. Join the room, or ask the organiser for a new link.',
    );
  }

  // Before any body is read.
  server.addHook('onRequest', async (request) => void memberOf(request));
  server.setNotFoundHandler(() => Promise.reject(notFound()));

  function get(
    path: string,
    answer: (request: FastifyRequest) => Promise<object> | object | null,
  ): void {
    server.get(path, async (request, reply) => sendCompressed(reply, await answer(request)));
  }
  get('/room', () => room.state());
  get('/guide', () => room.guide());
  get('/me', (request) => room.me(memberOf(request)));
  get('/ladder', () => room.ladder.table());
  get('/finals', () => room.finals.revealed());
  get('/matches/:id', (request) => room.matches.replay(idIn(request), memberOf(request)));
  get('/versions/:id', (request) => room.handIns.source(memberOf(request), idIn(request)));

  const max = roomLimits.handInsPerMinute;
  const handIns = server.createRateLimit({ max, timeWindow, keyGenerator: memberOf });
  server.post('/bots', async (request, reply) => {
    if (room.state().phase !== 'open') throw new Refusal(409, 'Hand-ins are closed.');
    refuseIfOver(await handIns(request), reply, `${max} hand-ins`);
    const files = await readUpload(request);
    // The token is checked again, as it may have been taken back during a slow upload.
    const version = await room.handIns.add(memberOf(request), files);
    return reply.status(202).send({ version });
  });

  server.post('/current', (request) => {
    const { version } = bodyOf(request, z.object({ version: z.int() }), '{"version": 1}');
    room.handIns.goBack(memberOf(request), version);
    return {};
  });

  server.post('/practice', (request, reply) => {
    const wanted = bodyOf(request, practiceSchema, '{"opponent": "…", "version": 1}');
    room.practise(memberOf(request), wanted);
    return reply.status(202).send({});
  });

  server.get('/night', async (_, reply) => {
    const page = await room.finals.page();
    reply.header('content-disposition', 'attachment; filename="night.html"');
    return reply.type('text/html; charset=utf-8').send(page);
  });

  const streams = new EventStreams();
  const unsubscribe = room.subscribe((change) => streams.publish(change));
  server.addHook('preClose', async () => {
    unsubscribe();
    streams.close();
  });
  server.get('/events', { exposeHeadRoute: false }, (request, reply) => {
    const memberId = memberOf(request);
    const stream = reply.hijack().raw;
    stream.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
    stream.on('close', room.members.connect(memberId));
    streams.add(memberId, stream);
  });
}

function bodyOf<Body>({ body }: FastifyRequest, schema: z.ZodType<Body>, example: string): Body {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  throw new Refusal(400, `The request must be JSON, such as ${example}.`);
}

function idIn({ params }: FastifyRequest): number {
  const { id } = params as { id: string };
  if (/^[1-9]\d{0,14}$/.test(id)) return Number(id);
  throw notFound();
}

type Count = Awaited<ReturnType<ReturnType<FastifyInstance['createRateLimit']>>>;

function refuseIfOver(count: Count, reply: FastifyReply, limit: string): void {
  if (count.isAllowed || !count.isExceeded) return;
  reply.header('retry-after', count.ttlInSeconds);
  const wait = counted(count.ttlInSeconds, 'second');
  throw new Refusal(429, `The limit is ${limit} a minute. Try again in ${wait}.`);
}
