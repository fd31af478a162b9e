import multipart from '@fastify/multipart';
import rateLimit from '@fastify/rate-limit';
import staticFiles from '@fastify/static';
import { fastify, type FastifyInstance } from 'fastify';
import { kilobyte } from '@shared/limits';
import type { Room } from '@main/features/room/room';
import { isOwnRequest } from './address';
import { notFound, ownFailure, Refusal, refusalFor, refuse, refuseConnection } from './refusals';
import { addJoinRoute, addMemberRoutes } from './routes';

/** Styles may be inline because Mantine and CodeMirror write theirs into style elements. */
const contentPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const guardHeaders = {
  'cache-control': 'no-store',
  'content-security-policy': contentPolicy,
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

export interface ServerOptions {
  readonly host: string;
  /** The folder of the entrant's page. */
  readonly page: string;
  /** Hears of Ringside's own failures. The entrant is told only that there was one. */
  readonly onFailure: (error: unknown) => void;
  /** How long a request may take to arrive. The usual is enough for 5 MB on a poor Wi-Fi. */
  readonly requestMs?: number;
}

/** The room's server, not yet listening. */
export async function createServer(room: Room, options: ServerOptions): Promise<FastifyInstance> {
  const { host, page, onFailure, requestMs = 120_000 } = options;
  const server = fastify({
    bodyLimit: 16 * kilobyte,
    requestTimeout: requestMs,
    // Also ends a download that nobody reads. A stream of events is never silent for this long.
    connectionTimeout: 2 * requestMs,
    http: {
      headersTimeout: requestMs / 4,
      connectionsCheckingInterval: requestMs / 20,
      // Node's own refusal has no body.
      requireHostHeader: false,
    },
    forceCloseConnections: true,
    return503OnClosing: false,
    clientErrorHandler: refuseConnection,
    frameworkErrors: (_error, _request, reply) => void refuse(reply, notFound()),
  });

  server.addHook('onRequest', async (request, reply) => {
    reply.headers(guardHeaders);
    if (!isOwnRequest(request.raw, host))
      throw new Refusal(403, 'The room answers only at the address on the projector.');
  });
  server.setNotFoundHandler(() => Promise.reject(notFound()));
  server.setErrorHandler((error, _request, reply) => {
    const refusal = refusalFor(error);
    if (!refusal) onFailure(error);
    return refuse(reply, refusal ?? ownFailure());
  });

  await server.register(rateLimit, { global: false });
  await server.register(multipart);
  // Each file gets a route now, so no part of a request is ever made into a path.
  await server.register(staticFiles, {
    root: page,
    wildcard: false,
    preCompressed: true,
    suppressWarning: true,
    cacheControl: false,
    // Only the page's own name has no hash in it.
    setHeaders: (reply, path) =>
      void reply.header(
        'cache-control',
        /\.html/.test(path) ? 'no-store' : 'max-age=86400, immutable',
      ),
  });
  addJoinRoute(server, room);
  await server.register(async (api) => addMemberRoutes(api, room), { prefix: '/api' });
  return server;
}
