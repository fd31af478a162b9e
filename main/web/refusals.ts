// Every refusal is `{"error": "a sentence"}`, whether the room, Fastify or Node made it.
import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { finished } from 'node:stream/promises';
import type { ConnectionError, FastifyReply } from 'fastify';
import { type RefusalKind, RoomRefusal } from '@shared/room/refusal';

/** A refusal that only HTTP has a reason for. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const statusOfKind: Record<RefusalKind, number> = {
  'bad-name': 400,
  'wrong-code': 403,
  'not-found': 404,
  'name-taken': 409,
  full: 409,
  frozen: 409,
  'not-now': 409,
  'too-large': 413,
  'no-source': 422,
};

const unreadable = 'The room could not read this request.';
const sentences: Record<number, string> = {
  404: 'There is nothing at this address.',
  408: 'The request took too long to arrive. Check your connection, and try again.',
  413: 'The request is too large.',
  415: 'The request must be JSON, with "Content-Type: application/json".',
  431: 'The request’s headers are too large.',
};

export const notFound = (): Refusal => refusalWith(404);
export const ownFailure = (): Refusal =>
  new Refusal(
    500,
    'Ringside failed on the organiser’s computer. Try again, or tell the organiser.',
  );

function refusalWith(status: number): Refusal {
  return new Refusal(status, sentences[status] ?? unreadable);
}

/** Null for a failure of our own. A library's message is never passed on, as it may name a path. */
export function refusalFor(error: unknown): Refusal | null {
  if (error instanceof Refusal) return error;
  if (error instanceof RoomRefusal) return new Refusal(statusOfKind[error.kind], error.message);
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
  return status < 500 ? refusalWith(status) : null;
}

const lingerMs = 1000;

export async function refuse(reply: FastifyReply, { status, message }: Refusal): Promise<void> {
  // Many clients read no answer until they have sent everything, so the rest is thrown away first.
  const rest = reply.request.raw.unpipe().resume();
  await finished(rest, { signal: AbortSignal.timeout(lingerMs) }).catch(() => {});
  await reply.status(status).type('application/json').send({ error: message });
}

/** For what never became a request: bytes that are not HTTP, or that came too slowly. */
export function refuseConnection({ code }: ConnectionError, socket: Socket): void {
  const known: Record<string, number> = { ERR_HTTP_REQUEST_TIMEOUT: 408, HPE_HEADER_OVERFLOW: 431 };
  const { status, message } = refusalWith(known[code] ?? 400);
  const body = JSON.stringify({ error: message });
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'Connection: close',
    'Content-Type: application/json; charset=utf-8',
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  socket.destroy();
}
