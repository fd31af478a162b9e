// Loaded before a bot, to give it the blocking input and output that CodinGame's bots expect.
// Such a bot never returns to the event loop, so nothing here may wait for it.
'use strict';

const { readSync, writeSync } = require('node:fs');
const { StringDecoder } = require('node:string_decoder');
const { format } = require('node:util');

const [stdin, stdout, stderr] = [0, 1, 2];
const neverSignalled = new Int32Array(new SharedArrayBuffer(4));

/** Reads or writes, waiting while a non-blocking pipe is not ready. A closed pipe ends the bot. */
function transfer(attempt) {
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      if (['EOF', 'EPIPE', 'ECONNRESET'].includes(error.code)) process.exit(0);
      if (error.code !== 'EAGAIN' && error.code !== 'EINTR') throw error;
      Atomics.wait(neverSignalled, 0, 0, 0.2);
    }
  }
}

function write(descriptor, data, encoding) {
  const bytes = typeof data === 'string' ? Buffer.from(data, encoding) : data;
  for (let sent = 0; sent < bytes.length;) {
    sent += transfer(() => writeSync(descriptor, bytes, sent));
  }
}

const chunk = Buffer.alloc(65536);
const decoder = new StringDecoder();
let unread = '';

function readline() {
  while (!unread.includes('\n')) {
    const size = transfer(() => readSync(stdin, chunk));
    if (size === 0) process.exit(0);
    unread += decoder.write(chunk.subarray(0, size));
  }
  const end = unread.indexOf('\n');
  const line = unread.slice(0, end);
  unread = unread.slice(end + 1);
  return line;
}

// Plain properties, so that a bot is free to declare or assign the same names.
Object.assign(globalThis, {
  readline,
  print: (...values) => write(stdout, `${values.map(String).join(' ')}\n`),
  printErr: (...values) => write(stderr, `${values.map(String).join(' ')}\n`),
  putstr: (text) => write(stdout, String(text)),
});

// Node's own streams hold back whatever a full pipe refuses, until the event loop next turns.
// They are patched on first use, as merely creating one makes its pipe non-blocking.
for (const [name, descriptor, methods] of [
  ['stdout', stdout, ['log', 'info', 'debug']],
  ['stderr', stderr, ['error', 'warn']],
]) {
  for (const method of methods) {
    console[method] = (...values) => write(descriptor, `${format(...values)}\n`);
  }

  const original = Object.getOwnPropertyDescriptor(process, name);
  const writeAtOnce = (data, ...rest) => {
    write(descriptor, data, typeof rest[0] === 'string' ? rest[0] : 'utf8');
    if (typeof rest.at(-1) === 'function') process.nextTick(rest.at(-1));
    return true;
  };
  Object.defineProperty(process, name, {
    get: () => Object.assign(original.get.call(process), { write: writeAtOnce }),
  });
}
