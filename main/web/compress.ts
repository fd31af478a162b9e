import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';

/** Less than this fits one packet. */
const smallestBytes = 1400;

interface Body {
  readonly json: string;
  gzipped?: Promise<Buffer>;
}

/** The ladder and the finals are one object until they change, and every page asks for them. */
const bodies = new WeakMap<object, Body>();

/** Sends JSON, gzipped on another thread if the client takes that: everyone shares one Wi-Fi. */
export async function sendCompressed(reply: FastifyReply, answer: object | null): Promise<void> {
  const body = (answer && bodies.get(answer)) ?? { json: JSON.stringify(answer) };
  if (answer) bodies.set(answer, body);
  reply.type('application/json; charset=utf-8');
  const isWanted = /\bgzip\b(?!\s*;\s*q=0(?!\.\d*[1-9]))/i.test(
    reply.request.headers['accept-encoding'] ?? '',
  );
  if (!isWanted || body.json.length < smallestBytes) return reply.send(body.json);
  const gzipped = await (body.gzipped ??= promisify(gzip)(body.json));
  return reply.header('content-encoding', 'gzip').send(gzipped);
}
