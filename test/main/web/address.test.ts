import type { IncomingMessage } from 'node:http';
import type { networkInterfaces } from 'node:os';
import { expect, test } from 'vitest';
import { isOwnRequest, urlOf } from '@main/web/address';

const loopback = { lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }] };
const wifi = {
  ...loopback,
  wlan0: [
    { address: 'fe80::1', family: 'IPv6', internal: false },
    { address: '192.168.1.20', family: 'IPv4', internal: false },
  ],
};

test.for([
  ['127.0.0.1', 7464, wifi, 'http://127.0.0.1:7464'],
  ['192.168.1.20', 80, wifi, 'http://192.168.1.20'],
  ['::1', 7464, wifi, 'http://[::1]:7464'],
  ['Laptop.local', 7464, wifi, 'http://laptop.local:7464'],
  ['0.0.0.0', 7464, wifi, 'http://192.168.1.20:7464'],
  ['::', 7464, wifi, 'http://192.168.1.20:7464'],
  ['0.0.0.0', 7464, loopback, 'http://127.0.0.1:7464'],
] as const)('the address of %s, port %i', ([host, port, interfaces, url]) => {
  expect(urlOf(host, port, interfaces as ReturnType<typeof networkInterfaces>)).toBe(url);
});

test.for([
  ['0.0.0.0', '192.168.1.20', '192.168.1.20:7464', true],
  ['0.0.0.0', '192.168.1.20', '10.0.0.5:7464', false],
  ['0.0.0.0', '192.168.1.20', 'localhost:7464', false],
  ['0.0.0.0', '127.0.0.1', 'localhost:7464', true],
  ['::', '::ffff:192.168.1.20', '192.168.1.20:7464', true],
  ['::', 'fd00::20', '[FD00::20]:7464', true],
  ['::1', '::1', 'localhost:7464', true],
  ['laptop.local', '192.168.1.20', 'Laptop.local:7464', true],
  ['192.168.1.20', '192.168.1.20', 'laptop.local:7464', false],
] as const)('listening on %s, and called at %s as %s: %s', ([host, localAddress, name, isOwn]) => {
  const request = { headers: { host: name }, socket: { localAddress, localPort: 7464 } };
  expect(isOwnRequest(request as IncomingMessage, host)).toBe(isOwn);
});
