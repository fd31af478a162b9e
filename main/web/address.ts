import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { InputError } from '@shared/input-error';
import { errorCode } from '@main/files/file-errors';

function originOf(host: string, port: number | undefined): string | undefined {
  // A socket that takes both families writes IPv4 as ::ffff:1.2.3.4, and a browser sends no zone.
  const plain = host.replace(/^::ffff:(?=\d+\.)|%.*/gi, '');
  return URL.parse(`http://${isIPv6(plain) ? `[${plain}]` : plain}:${port}`)?.origin;
}

/** What entrants type. `0.0.0.0` and `::` are no place to go to, so the first network stands in. */
export function urlOf(host: string, port: number, interfaces = networkInterfaces()): string {
  const origin = originOf(host, port) ?? '';
  if (!/^http:\/\/(0\.0\.0\.0|\[::\])/.test(origin)) return origin;
  const network = Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .find(({ family, internal }) => family === 'IPv4' && !internal);
  return urlOf(network?.address ?? '127.0.0.1', port);
}

/**
 * Whether a request is addressed to the room, and comes from no other site's page. Such a page can
 * point a name of its own at this computer, so `Host` must be `host`, or the address that was called.
 */
export function isOwnRequest({ headers, socket }: IncomingMessage, host: string): boolean {
  const { localAddress = host, localPort } = socket;
  const isLoopback = /^(::1$|(::ffff:)?127\.)/.test(localAddress);
  const own = [host, localAddress, ...(isLoopback ? ['localhost'] : [])].map((name) =>
    originOf(name, localPort),
  );
  const named = [
    `http://${headers.host}`,
    ...(headers.origin === undefined ? [] : [headers.origin]),
  ];
  return named.every((origin) => own.includes(origin.toLowerCase()));
}

/** Says why the room could not listen, where the organiser can mend it. Other errors pass through. */
export function explainListenFailure(error: unknown, host: string, port: number): unknown {
  switch (errorCode(error)) {
    case 'EADDRINUSE':
      return new InputError(
        `Port ${port} on ${host} is in use by another program. Close that program, or choose another port.`,
      );
    case 'EACCES':
      return new InputError(`Ringside may not listen on port ${port}. Choose a port above 1023.`);
    case 'EADDRNOTAVAIL':
    case 'EAFNOSUPPORT':
    case 'EAI_AGAIN':
    case 'EINVAL':
    case 'ENOTFOUND':
      return new InputError(
        `${host} is not an address of this computer. Connect to that network, or choose another address.`,
      );
    default:
      return error;
  }
}
