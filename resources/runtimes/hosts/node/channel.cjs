// The host's side of the protocol, on bare descriptors: Node's streams would outlast a call.
const fs = require('node:fs');

const marker = process.argv[2];
const requestBuffer = Buffer.alloc(4096);

function writeFully(descriptor, text) {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length;) done += fs.writeSync(descriptor, bytes, done);
}

function report(word) {
  for (const descriptor of [2, 1]) writeFully(descriptor, `${marker}${word}\n`);
}

function readRequest() {
  let line = '';
  while (!line.endsWith('\n')) {
    const length = fs.readSync(0, requestBuffer);
    if (length === 0) process.exit(0);
    line += requestBuffer.toString('utf8', 0, length);
  }
  return line.slice(0, -1).split('\t').filter(Boolean);
}

module.exports = { writeFully, report, readRequest };
